import wasmUrl from "@engine/engine.wasm?url";
import { storedList } from "../state/files";
import type {
  Fields,
  FromWorker,
  Game,
  Progress,
  Report,
  StoredList,
  ToWorker,
  Verb,
} from "./protocol";

/** How long an unwanted answer may keep a worker busy before a new worker is cheaper. */
const patienceMs = 250;

export interface AskOptions {
  /** Drops the request; the promise is then rejected. */
  abandon?: AbortSignal;
  /** Asks a solve for its best so far. */
  stop?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Instead of the stored lists that the request names. */
  lists?: StoredList[];
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    // Not streamed, since that fails on a host that sends the wrong media type.
    return await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
  } catch (cause) {
    compiled = undefined;
    throw new Error(
      "The solver did not load. Check the connection and reload; it needs a browser from mid-2024 or later.",
      { cause },
    );
  }
}

function listsNamedIn(fields: object): Promise<StoredList[]> {
  const { game, dictionary } = fields as { game?: Game; dictionary?: string };
  const names = [game?.answers, game?.guesses, dictionary];
  return Promise.all(names.filter((name) => name !== undefined).map(storedList));
}

function lifelineUntil(stop: AbortSignal): string {
  const url = URL.createObjectURL(new Blob());
  if (stop.aborted) URL.revokeObjectURL(url);
  stop.addEventListener("abort", () => URL.revokeObjectURL(url));
  return url;
}

/** The C++ library in a worker, which answers one request at a time. */
export class Engine {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  ask<V extends Verb>(verb: V, fields: Fields<V>, options: AskOptions = {}): Promise<Report<V>> {
    const report = this.#queue.then(async () => {
      const message: ToWorker = {
        request: JSON.stringify({ verb, ...fields }),
        lists: options.lists ?? (await listsNamedIn(fields)),
        module: await (compiled ??= compile()),
        lifeline: options.stop && lifelineUntil(options.stop),
      };
      options.abandon?.throwIfAborted();
      const reply = JSON.parse(await this.#exchange(message, options)) as { error?: string };
      if (reply.error !== undefined) throw new Error(reply.error);
      return reply as Report<V>;
    });
    this.#queue = report.catch(() => undefined);
    return report;
  }

  /** Frees the worker's memory. The next request starts a new one. */
  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #exchange(message: ToWorker, { abandon, onProgress }: AskOptions): Promise<string> {
    const worker = (this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
    }));
    let timer: number | undefined;
    return new Promise<string>((resolve, reject) => {
      const fail = (reason: string) => {
        this.close();
        reject(new Error(reason));
      };
      worker.onerror = () => fail("The solver stopped unexpectedly. Reload to try again.");
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("reply" in data) resolve(data.reply);
        else onProgress?.(JSON.parse(data.progress) as Progress);
      };
      if (abandon) {
        abandon.onabort = () => (timer = window.setTimeout(fail, patienceMs, "Abandoned."));
      }
      worker.postMessage(message);
    }).finally(() => {
      if (abandon) abandon.onabort = null;
      clearTimeout(timer);
    });
  }
}

/** For what answers at once. A search never holds it up, as searches go to the other. */
export const quickEngine = new Engine();
export const searchEngine = new Engine();
