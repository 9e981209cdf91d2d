/** Sends a request to the worker that suits it, and remembers the first hint of a game. */
import wasmUrl from "@engine/engine.wasm?url";
import { Recent } from "../state/recent";
import { quickEngine, searchEngine } from "../engine/engine";
import type { Report, Request, Verb } from "../engine/protocol";

const isSearch = ({ verb, options }: Request) =>
  ["hint", "rate", "review"].includes(verb) || options.count === true;

/** The engine's address has a hash of it, so a new release thinks again. */
const firstHints = new Recent<[engine: string, Request], unknown>("deduce-hints-2", "hints");

// Without storage, the hint is only worked out again.
const ignore = () => undefined;

export async function ask<V extends Verb>(
  request: Request<V>,
  abandon: AbortSignal,
): Promise<Report<V>> {
  const work = () => (isSearch(request) ? searchEngine : quickEngine).ask(request, { abandon });
  if (request.verb !== "hint" || request.turns?.length) return work();
  const known = await firstHints.get([wasmUrl, request]).catch(ignore);
  if (known) return known as Report<V>;
  const report = await work();
  await firstHints.set([wasmUrl, request], report).catch(ignore);
  return report;
}
