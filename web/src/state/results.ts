/** The finished games. A result lies in its board, so Undo and Delete take it away with the game. */
import { computed } from "@preact/signals";
import { isAllRight, type GameName } from "../engine/catalogue";
import { tilesOf } from "../engine/tiles";
import { addGame, allGames, findGame, savedGame } from "./games";
import { stepsOf } from "./history";
import { sameBoard, type Board, type Result } from "./schema";

export interface Finished extends Board {
  id: string;
  name: GameName;
  result: Result;
}

/** Oldest first. */
export const finishedGames = computed<Finished[]>(() =>
  allGames.value
    .flatMap(({ id, name, game: { present } }) =>
      present.result ? [{ ...present, id, name, result: present.result }] : [],
    )
    .sort((a, b) => a.result.ended - b.result.ended),
);

/** The answer of a game on one board, or nothing if the player never learnt it. */
export function answerOf({ name, result, rows, secret, options }: Finished): string {
  if ((options.boards ?? 1) > 1) return "";
  const { guess = "", feedback = "" } = rows[result.guesses - 1] ?? {};
  if (result.won || isAllRight(name, feedback)) return guess;
  const told = secret.trim().toLocaleLowerCase(options.language ?? "en");
  return tilesOf({ options }, told).length === result.length ? told : "";
}

export type Judgement = Omit<Result, "ended">;

/** Does nothing if another tab has moved since the board was judged. */
export function keepResult(id: string, judged: Board, judgement: Judgement): void {
  savedGame(id).update((game) => {
    if (!sameBoard(game.present, judged)) return game;
    const ended = stepsOf(game).find((step) => step.result)?.result?.ended ?? Date.now();
    const result = { ...game.present.result, ...judgement, ended };
    return { ...game, present: { ...game.present, result } };
  });
}

/** For a game that was played elsewhere. A new tab does not start with it. */
export function addToHistory(name: GameName, board: Board, judgement: Judgement): void {
  const id = findGame(name, board) ?? addGame(name, { present: board, linked: true });
  keepResult(id, board, judgement);
}
