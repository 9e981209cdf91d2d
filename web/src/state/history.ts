/** Undo and redo over any kind of step. */

export interface History<Step> {
  past: Step[];
  present: Step;
  future: Step[];
  changed: number;
}

/** Keeps a history small enough to write on every tap. */
const mostSteps = 300;

export const stepsOf = <Step>({ past, present, future }: History<Step>) => [
  ...past,
  present,
  ...future,
];

/** The history with another of its steps as the present. */
export function at<Step, H extends History<Step>>(history: H & History<Step>, index: number): H {
  const steps = stepsOf<Step>(history);
  const present = steps[index];
  if (present === undefined) return history;
  const [past, future] = [steps.slice(0, index), steps.slice(index + 1)];
  return { ...history, past, present, future, changed: Date.now() };
}

export const undone = <H extends History<unknown>>(history: H) =>
  at<unknown, H>(history, history.past.length - 1);
export const redone = <H extends History<unknown>>(history: H) =>
  at<unknown, H>(history, history.past.length + 1);

/** Adds a step after the present one, and drops the future. */
export function stepped<Step, H extends History<Step>>(history: H & History<Step>, step: Step): H {
  const past = [...history.past, history.present].slice(-mostSteps);
  return { ...history, past, present: step, future: [], changed: Date.now() };
}

/** Changes the present step, as typing does. */
export function amended<Step, H extends History<Step>>(
  history: H & History<Step>,
  changes: Partial<Step>,
): H {
  return { ...history, present: { ...history.present, ...changes }, changed: Date.now() };
}
