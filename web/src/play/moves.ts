/** Changes to the open board. Each can be undone. */
import type { Repair, Rules } from "../engine/protocol";
import type { Options, Turn } from "../state/schema";
import { board, move, withBoard } from "../state/store";
import { range } from "../ui/text";

/** A new row starts blank, but for letters that were green in the same place before. */
function startingFeedback(guess: string, rules: Rules): string {
  if (!rules.tiles) return "0A0B";
  const wasGreen = (symbol: string, tile: number, boardIndex: number) =>
    board.value.turns.some(
      (turn) =>
        Array.from(turn.guess)[tile] === symbol &&
        turn.feedback.split(",")[boardIndex]?.[tile] === "g",
    );
  return range(0, rules.boards - 1)
    .map((index) =>
      Array.from(guess, (symbol, tile) => (wasGreen(symbol, tile, index) ? "g" : "b")).join(""),
    )
    .join(",");
}

export function addTurn(rules: Rules, guess: string, feedback = startingFeedback(guess, rules)) {
  move(withBoard({ turns: [...board.value.turns, { guess, feedback }], draft: "" }));
}

export function changeTurn(index: number, changes: Partial<Turn>) {
  const turns = board.value.turns.map((turn, at) =>
    at === index ? { ...turn, ...changes } : turn,
  );
  move(withBoard({ turns }));
}

export function removeTurn(index: number) {
  move(withBoard({ turns: board.value.turns.toSpliced(index, 1) }));
}

export function acceptRepair({ turn, feedback }: Repair) {
  changeTurn(turn - 1, { feedback });
}

export function clearBoard() {
  move(withBoard({ turns: [], draft: "" }));
}

export function changeOptions(changes: Options) {
  move(withBoard({ options: { ...board.value.options, ...changes } }));
}

/** For options under which the rows so far would make no sense. */
export function restartWith(changes: Options) {
  move(withBoard({ options: { ...board.value.options, ...changes }, turns: [], draft: "" }));
}
