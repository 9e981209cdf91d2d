import { computed, signal } from "@preact/signals";
import type { Position } from "../engine/protocol";
import { parseState, version, type Board, type GameName, type State, type View } from "./schema";

const storageKey = "deduce";

/** A message above the page, until it is dismissed. */
export const notice = signal("");

function load(): State {
  let saved: string | null = null;
  try {
    saved = localStorage.getItem(storageKey);
    if (saved !== null) return parseState(JSON.parse(saved));
  } catch {
    if (saved !== null) {
      notice.value =
        "Your saved games are damaged or from a newer Deduce, so the page has started afresh.";
      save(`${storageKey}-unreadable`, saved);
    }
  }
  return parseState({ version });
}

function save(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    notice.value = "This browser will not save your games. Copy a link to keep one.";
  }
}

export const state = signal(load());

// Follow other tabs, so that this one does not later overwrite what they saved.
addEventListener("storage", ({ key }) => {
  const { view, game, numbersGame } = state.value;
  if (key === storageKey) state.value = { ...load(), view, game, numbersGame };
});

export function update(changes: Partial<State>): void {
  state.value = { ...state.value, ...changes };
  save(storageKey, JSON.stringify(state.value));
}

type Section = "words" | "review" | "strategy" | "display";

export function updateSection<S extends Section>(section: S, changes: Partial<State[S]>): void {
  update({ [section]: { ...state.value[section], ...changes } });
}

const undoStack = signal<Partial<State>[]>([]);
export const canUndo = computed(() => undoStack.value.length > 0);

/** An update that can be undone. Undoing it also returns to where it was made. */
export function move(changes: Partial<State>): void {
  const keys = ["view", "game", "numbersGame", ...Object.keys(changes)] as (keyof State)[];
  const before = Object.fromEntries(keys.map((key) => [key, state.value[key]]));
  undoStack.value = [...undoStack.value, before];
  update(changes);
}

export function undo(): void {
  update(undoStack.value.at(-1) ?? {});
  undoStack.value = undoStack.value.slice(0, -1);
}

/** The board of the open game. */
export const board = computed(() => state.value.boards[state.value.game]);

export const position = computed<Position>(() => ({
  game: { name: state.value.game, ...board.value.options },
  turns: board.value.turns,
}));

export function withBoard(changes: Partial<Board>): Pick<State, "boards"> {
  return { boards: { ...state.value.boards, [state.value.game]: { ...board.value, ...changes } } };
}

export function openGame(game: GameName): void {
  update(game === "wordle" ? { game } : { game, numbersGame: game });
}

export function openView(view: View): void {
  const { game, numbersGame } = state.value;
  update({ view, game: view === "wordle" ? "wordle" : view === "numbers" ? numbersGame : game });
}
