/** The native command, which the page must agree with. */
import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Report, Verb } from "../../src/engine/protocol";

const program = fileURLToPath(new URL("../../../build/release/bin/deduce", import.meta.url));

/** Takes the arguments with spaces between them, and returns the standard output. */
export function command(line: string, input = ""): string {
  const { status, stdout, stderr } = spawnSync(program, line.split(" "), {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0 && status !== 1) throw new Error(`deduce ${line}: ${stderr}`);
  return stdout;
}

export function json<V extends Verb>(game: string, verb: V, rest = "", input = ""): Report<V> {
  const line = [game, verb, rest, "--json --details"].filter(Boolean).join(" ");
  return JSON.parse(command(line, input)) as Report<V>;
}

/** As the page asks: in everyday words, if the game is Wordle. */
export const advice = <V extends Verb>(game: string, verb: V, rest = "") =>
  json(game, verb, `${rest} ${game === "wordle" ? "--vocabulary common" : ""}`.trim());

/** Runs a line that the page shows for `verify`, in a shell, in the folder of the file. */
export function verifyAsShown(line: string, folder: string): unknown {
  const { status, stdout, stderr } = spawnSync(`${line} --json`, {
    shell: true,
    cwd: folder,
    env: { ...process.env, PATH: `${dirname(program)}:${process.env.PATH ?? ""}` },
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${line}: ${stderr}${stdout}`);
  return JSON.parse(stdout);
}
