import { useId, useState } from "preact/hooks";
import { quickEngine } from "../engine/engine";
import { forgetSolution, forgetUnusedLists, storeList } from "../state/files";
import { Problem } from "./card";
import { IconButton } from "./icon";
import { messageOf } from "./text";

interface ListFieldProps {
  label: string;
  /** What stands in while there is no file. */
  fallback: string;
  name: string | undefined;
  onChange: (name: string | undefined) => void;
}

/** Takes a word list from a file. One that the engine refuses replaces nothing. */
export function ListField({ label, fallback, name, onChange }: ListFieldProps) {
  const id = useId();
  const [error, setError] = useState<string>();

  async function use(file?: File) {
    try {
      if (file) {
        const list = { name: file.name, stamp: Date.now(), bytes: file };
        await quickEngine.ask("list", { dictionary: file.name }, { lists: [list] });
        await storeList(list);
        await forgetSolution();
      }
      onChange(file?.name);
      setError(undefined);
      await forgetUnusedLists();
    } catch (problem) {
      setError(messageOf(problem));
    }
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="file">
        <span class={name === undefined ? "muted" : ""}>{name ?? fallback}</span>
        {name !== undefined && (
          <IconButton icon="close" label={`Remove ${name}`} onClick={() => void use()} />
        )}
        <span class="button">
          Choose file
          <input
            id={id}
            type="file"
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) void use(file).then(() => (input.value = ""));
            }}
          />
        </span>
      </div>
      <Problem text={error} />
    </div>
  );
}
