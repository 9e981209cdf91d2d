/** The one solve that can be under way. It goes on while another view is open. */
import { computed, signal } from "@preact/signals";
import { Engine } from "../engine/engine";
import type { Fields, Progress } from "../engine/protocol";
import { listsChanged, storedSolution, storeSolution, type SolvedRequest } from "../state/files";
import { position, state } from "../state/store";
import { messageOf } from "../ui/text";

/** How many guesses a quick search tries at each position. */
const quickWidth = 4;

const request = computed<Fields<"solve">>(() => {
  const { objective, quick, first } = state.value.strategy;
  return { ...position.value, objective, first: first.trim(), width: quick ? quickWidth : 0 };
});
const requestKey = computed(() => JSON.stringify(request.value));

interface Run {
  key: string;
  stop: AbortController;
  abandon: AbortController;
  progress?: Progress;
}

const run = signal<Run>();
const solved = signal<SolvedRequest>();
const failed = signal<{ key: string; error: string }>();

const ifCurrent = <T extends { key: string }>(item?: T) =>
  item?.key === requestKey.value ? item : undefined;

export const running = computed(() => ifCurrent(run.value));
export const solution = computed(() => ifCurrent(solved.value)?.solution);
export const failure = computed(() => ifCurrent(failed.value)?.error);
/** A solve of some other position or options is still going. */
export const runningElsewhere = computed(() => run.value !== undefined && !running.value);

listsChanged.subscribe(() => {
  run.peek()?.abandon.abort();
  solved.value = undefined;
});

// Without storage, a strategy only lasts until the next reload.
const ignore = () => undefined;
storedSolution().then((stored) => (solved.value ??= stored), ignore);

export async function solve(): Promise<void> {
  run.value?.abandon.abort();
  const mine: Run = {
    key: requestKey.value,
    stop: new AbortController(),
    abandon: new AbortController(),
  };
  const isMine = () => run.value?.stop === mine.stop;
  run.value = mine;
  failed.value = undefined;
  const engine = new Engine();
  try {
    const report = await engine.ask("solve", request.value, {
      stop: mine.stop.signal,
      abandon: mine.abandon.signal,
      onProgress: (progress) => isMine() && (run.value = { ...mine, progress }),
    });
    if (mine.abandon.signal.aborted) return;
    const result = { key: mine.key, solution: report };
    await storeSolution(result).catch(ignore);
    solved.value = result;
  } catch (error) {
    if (!mine.abandon.signal.aborted) failed.value = { key: mine.key, error: messageOf(error) };
  } finally {
    engine.close();
    if (isMine()) run.value = undefined;
  }
}

export const stop = () => run.value?.stop.abort();
