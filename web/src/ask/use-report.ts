import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "./ask";
import type { Report, Request, Verb } from "../engine/protocol";

export interface Outcome<R, About> {
  report?: R;
  error?: unknown;
  /** The report or error belongs to an earlier request, and stays so that nothing flickers. */
  busy: boolean;
  /** What was passed with the request that the report answers. */
  about?: About;
}

/** Keeps a report up to date with its request. Without one it asks nothing. */
export function useReport<V extends Verb, About = undefined>(
  request: Request<V> | undefined,
  about?: About,
): Outcome<Report<V>, About> {
  const key = request && JSON.stringify(request);
  const [last, setLast] = useState<{
    request?: Request<V>;
    report?: Report<V>;
    error?: unknown;
    about?: About;
  }>({});
  const settled = useRef<{ answer: typeof last; about?: About }>(undefined);

  useEffect(() => {
    if (!request) {
      setLast({});
      return;
    }
    const asking = new AbortController();
    const settle = (result: typeof last) => {
      if (!asking.signal.aborted) setLast({ request, about, ...result });
    };
    ask(request, asking.signal).then(
      (report) => settle({ report }),
      (error: unknown) => settle({ error }),
    );
    return () => asking.abort();
  }, [key]);

  if (!request) return { busy: false };
  const busy = JSON.stringify(last.request) !== key;
  if (!busy) settled.current = { answer: last, about };
  const mayName = request.options.spoiler_free && !last.request?.options.spoiler_free;
  // Rules and replays name nothing, and the board would vanish without them.
  if (mayName && request.verb !== "rules" && request.verb !== "replay") return { busy };
  const held = settled.current?.answer === last ? settled.current : last;
  return { report: last.report, error: last.error, busy, about: held.about };
}
