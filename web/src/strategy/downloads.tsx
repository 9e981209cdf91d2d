import { useState } from "preact/hooks";
import { flagsOf, type Position } from "../engine/game";
import { Icon } from "../ui/icon";
import { once } from "../ui/once";

function download(name: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const quoted = (word: string) =>
  /^[\w.,:=/+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

function flagWords([option, value]: [string, unknown]): string[] {
  const flag = `--${option.replaceAll("_", "-")}`;
  if (option === "repeats" && value === false) return ["--no-repeats"];
  if (value === true) return [flag];
  if (Array.isArray(value)) return value.length > 0 ? [flag, value.join(",")] : [];
  if (value instanceof Object && "name" in value)
    return [flag, String(value.name).replace(/^-/, "./-")];
  return typeof value === "number" || typeof value === "string" ? [flag, String(value)] : [];
}

/** With every option and turn, since a .tree file records none. */
function verifyCommand(position: Position, weighted: boolean, file: string): string {
  const turns = position.turns.map(({ guess, feedback }) => `${guess}:${feedback}`);
  const flags = Object.entries({ ...flagsOf(position), weighted }).flatMap(flagWords);
  return ["deduce", position.name, "verify", file, ...turns, ...flags].map(quoted).join(" ");
}

interface DownloadsProps {
  position: Position;
  weighted: boolean;
  json: string;
  tree: string;
}

export function Downloads({ position, weighted, json, tree }: DownloadsProps) {
  const files = [
    { label: "JSON", name: `${position.name}-strategy.json`, text: json },
    { label: ".tree", name: `${position.name}-strategy.tree`, text: tree },
  ];
  const [saved, setSaved] = useState<string>();
  return (
    <>
      <div class="field-grid">
        {files.map(({ label, name, text }) => (
          <button
            class="button"
            aria-label={`Download ${label}`}
            onClick={once(() => {
              download(name, text);
              setSaved(name);
            })}
          >
            <Icon name="download" />
            {label}
          </button>
        ))}
      </div>
      {saved && (
        <>
          <small>This command checks the file against every secret:</small>
          <output aria-label="Command">{verifyCommand(position, weighted, saved)}</output>
        </>
      )}
    </>
  );
}
