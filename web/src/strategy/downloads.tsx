import { useState } from "preact/hooks";
import { flagsOf, type Position } from "../ask/game";
import type { Solution } from "../engine/protocol";
import { downloadPast, pastFile } from "../play/past-answers";
import { download, print } from "../ui/download";
import { Icon } from "../ui/icon";
import { once } from "../ui/once";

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
  const past = position.past && pastFile;
  const flags = Object.entries({ ...flagsOf(position), past, weighted }).flatMap(flagWords);
  return ["deduce", position.name, "verify", file, ...turns, ...flags].map(quoted).join(" ");
}

interface DownloadsProps {
  position: Position;
  weighted: boolean;
  json: string;
  tree: string;
  sheets: Solution["sheets"];
}

export function Downloads({ position, weighted, json, tree, sheets }: DownloadsProps) {
  const files = [
    { label: "JSON", name: `${position.name}-strategy.json`, text: json },
    { label: ".tree", name: `${position.name}-strategy.tree`, text: tree },
  ];
  const [saved, setSaved] = useState<string>();
  const { name: game, past } = position;
  return (
    <>
      {sheets && (
        <button class="button" onClick={once(() => print(`${game}-sheet.html`, sheets.html ?? ""))}>
          <Icon name="print" />
          Print a cheat sheet
        </button>
      )}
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
          {past && (
            <button class="button" onClick={once(() => downloadPast(past))}>
              <Icon name="download" />
              The past answers that it needs
            </button>
          )}
        </>
      )}
    </>
  );
}
