/** Past answers: those that the player pasted, and those of the games that were finished here. */
import { batch } from "@preact/signals";
import { dailyGame, type GameName } from "../engine/catalogue";
import { player } from "./forms";
import { tell } from "./notice";
import { answerOf, finishedGames, keepResult, type Finished } from "./results";
import type { Options } from "./schema";

export const hasPast = (name: GameName, { boards = 1, seed }: Options) =>
  name === dailyGame && boards === 1 && seed === undefined;

const answered = () =>
  finishedGames.value.filter((game) => hasPast(game.name, game.options) && answerOf(game) !== "");

/** As the list stood at a time, so that a game is not judged by its own answer or by later ones. */
export function pastAnswers(before = Infinity): string[] {
  const games = answered().filter(({ result }) => !result.unlisted && result.ended < before);
  return [...new Set([...player.value.past, ...games.map(answerOf)])];
}

export function pastInForce(name: GameName, options: Options, before?: number) {
  const words = player.value.usePast && hasPast(name, options) ? pastAnswers(before) : [];
  return words.length > 0 ? words : undefined;
}

function list(words: string[], usePast: boolean): void {
  const games = answered();
  const isListed = (game: Finished) => words.includes(answerOf(game));
  const played = new Set(games.map(answerOf));
  batch(() => {
    player.set({ usePast, past: words.filter((word) => !played.has(word)) });
    for (const game of games.filter((game) => isListed(game) === Boolean(game.result.unlisted))) {
      const { options, rows, secret, first, result } = game;
      keepResult(
        game.id,
        { options, rows, secret, first },
        { ...result, unlisted: !isListed(game) },
      );
    }
  });
}

/** Replaces the list and puts it to use. If words went, a notice offers them back. */
export function setPastAnswers(words: string[]): void {
  const { usePast } = player.refresh();
  const before = pastAnswers();
  list(words, true);
  if (before.some((word) => !words.includes(word)))
    tell("Some past answers were removed.", {
      label: "Put them back",
      go: () => list(before, usePast),
    });
}
