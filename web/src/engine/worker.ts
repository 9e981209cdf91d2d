import createEngine, { type Exports } from "@engine/engine.js";
import type { FromWorker, ToWorker } from "./protocol";

let exports: Exports | undefined;
const loadedStamps = new Map<string, number>();

const send = (message: FromWorker) => postMessage(message);

/**
 * A busy worker receives no messages, and shared memory needs headers that many static hosts
 * cannot send. It can still see whether an object URL has been revoked.
 */
function holds(lifeline: string): boolean {
  const probe = new XMLHttpRequest();
  probe.open("GET", lifeline, false);
  try {
    probe.send();
    return true;
  } catch {
    return false;
  }
}

async function answer({ module, request, lists, lifeline }: ToWorker): Promise<string> {
  exports ??= await createEngine({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  for (const { name, stamp, bytes } of lists) {
    if (loadedStamps.get(name) === stamp) continue;
    // One byte past the limit is enough for the engine to refuse the file.
    const head = await bytes.slice(0, exports.fileBytes + 1).arrayBuffer();
    const reply = exports.loadList(name, new Uint8Array(head));
    if (reply !== "{}") return reply;
    loadedStamps.set(name, stamp);
  }
  return exports.run(request, (progress) => {
    send({ progress });
    return lifeline === undefined || holds(lifeline);
  });
}

addEventListener("message", (event: MessageEvent<ToWorker>) => {
  answer(event.data).then((reply) => send({ reply }), reportError);
});
