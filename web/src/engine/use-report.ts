import { useEffect, useState } from "preact/hooks";
import { listsChanged } from "../state/files";
import { messageOf } from "../ui/text";
import { quickEngine, searchEngine } from "./engine";
import type { Fields, Report, Verb } from "./protocol";

export interface Outcome<R> {
  report?: R;
  error?: string;
  /** The report or error belongs to an earlier request, and stays so that nothing flickers. */
  busy: boolean;
}

const searches: Verb[] = ["hint", "review", "count"];

/** Keeps a report up to date with its request. Without fields it asks nothing. */
export function useReport<V extends Verb>(verb: V, fields?: Fields<V>): Outcome<Report<V>> {
  const key = fields && JSON.stringify([fields, listsChanged.value]);
  const [last, setLast] = useState<{ key?: string; report?: Report<V>; error?: string }>({});

  useEffect(() => {
    if (!fields) {
      setLast({});
      return;
    }
    const request = new AbortController();
    const settle = (result: typeof last) => {
      if (!request.signal.aborted) setLast({ key, ...result });
    };
    (searches.includes(verb) ? searchEngine : quickEngine)
      .ask(verb, fields, { abandon: request.signal })
      .then(
        (report) => settle({ report }),
        (error: unknown) => settle({ error: messageOf(error) }),
      );
    return () => request.abort();
  }, [key]);

  return fields
    ? { report: last.report, error: last.error, busy: last.key !== key }
    : { busy: false };
}
