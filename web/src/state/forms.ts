/** What is stored apart from the games: the two typed forms, and the settings. */
import type * as v from "valibot";
import { amended, stepped, type History } from "./history";
import {
  displaySchema,
  playerSchema,
  reviewHistorySchema,
  same,
  strategySchema,
  wordsHistorySchema,
  type ReviewForm,
  type WordsForm,
} from "./schema";
import { Stored } from "./stored";

/** A step may hold a long paste. */
const mostSteps = 30;

export class Form<Fields> {
  readonly history: Stored<History<Fields>>;

  constructor(name: string, schema: v.GenericSchema<unknown, History<Fields>>) {
    this.history = new Stored(name, schema);
  }

  get value(): Fields {
    return this.history.value.present;
  }

  /** For typing, which the browser itself can undo. */
  edit(changes: Partial<Fields>): void {
    this.history.update((history) => amended(history, changes));
  }

  /** A change that Undo takes back. Steps that were undone stay, behind the present one. */
  replace(changes: Partial<Fields>): void {
    this.history.update((history) => {
      const step = { ...history.present, ...changes };
      if (same(step, history.present)) return history;
      const past = [...history.past, ...history.future].slice(-mostSteps);
      return stepped({ ...history, past }, step);
    });
  }

  /** Ties a control to a field. */
  bound<Key extends keyof Fields>(key: Key) {
    return {
      value: this.value[key],
      onChange: (value: Fields[Key]) =>
        this.edit({ ...this.history.refresh().present, [key]: value }),
    };
  }
}

export const wordsForm = new Form<WordsForm>("words", wordsHistorySchema);
export const reviewForm = new Form<ReviewForm>("review", reviewHistorySchema);
export const strategyForm = new Stored("strategy", strategySchema);
export const player = new Stored("player", playerSchema);
export const display = new Stored("display", displaySchema);

export const hasGame = ({ guesses, text }: ReviewForm) => (guesses + text).trim() !== "";
