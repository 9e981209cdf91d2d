/** Undo and Redo act on what the open view shows, and on nothing else. */
import { computed } from "@preact/signals";
import { gameSteps } from "./board";
import { reviewForm, wordsForm, type Form } from "./forms";
import { redone, undone } from "./history";
import { place } from "./place";

export const formSteps = <Fields>({ history }: Form<Fields>): typeof gameSteps => ({
  canUndo: () => history.value.past.length > 0,
  canRedo: () => history.value.future.length > 0,
  undo: () => history.update(undone),
  redo: () => history.update(redone),
});

const noSteps = { ...gameSteps, canUndo: () => false, canRedo: () => false };

export const steps = computed(() => {
  const { view, reviewOf } = place.value;
  if (view === "words") return formSteps(wordsForm);
  if (view !== "review" || reviewOf === "board") return gameSteps;
  return reviewOf === "typed" ? formSteps(reviewForm) : noSteps;
});
