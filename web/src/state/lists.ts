import { forgetListsBut } from "../engine/lists";
import { reviewForm, wordsForm } from "./forms";
import { allGames } from "./games";
import { stepsOf } from "./history";

/** A list stays while any step of any history names it. */
export function forgetUnusedLists(): Promise<void> {
  const boards = allGames.value.flatMap(({ game }) => stepsOf(game));
  return forgetListsBut(
    [...boards, ...stepsOf(reviewForm.history.value)]
      .flatMap(({ options }) => [options.answers, options.guesses])
      .concat(stepsOf(wordsForm.history.value).map(({ dictionary }) => dictionary)),
  );
}
