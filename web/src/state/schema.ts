/** The saved state, version 1. A new field needs a default, so that older saves still load. */
import * as v from "valibot";

export const version = 1;

export const views = ["wordle", "numbers", "words", "review", "strategy"] as const;
export const gameNames = ["wordle", "number", "bulls", "mastermind", "nerdle"] as const;

const choice = <const T extends readonly [string, ...string[]]>(values: T) =>
  v.optional(v.picklist(values), values[0] as T[number]);
const text = v.optional(v.string(), "");
const flag = v.optional(v.boolean(), false);
const count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e6)));
const section = <const T extends v.ObjectEntries>(entries: T) => {
  const schema = v.object(entries);
  return v.optional(schema, {} as v.InferInput<typeof schema>);
};

const turn = v.object({
  guess: v.pipe(v.string(), v.nonEmpty(), v.maxLength(40)),
  feedback: v.pipe(v.string(), v.regex(/^([byg,]+|\d+A\d+B)$/)),
});

/** What is absent takes the game's default. Whether the values suit the game is for the engine. */
const options = section({
  length: count,
  mode: v.optional(v.picklist(["any", "hard", "consistent"])),
  limit: count,
  boards: count,
  answers: v.optional(v.string()),
  guesses: v.optional(v.string()),
  banned: v.optional(v.array(v.string())),
  fold: v.optional(v.boolean()),
  colors: count,
  repeats: v.optional(v.boolean()),
  zero: v.optional(v.boolean()),
});

const board = section({ options, turns: v.optional(v.array(turn), []), draft: text });

const stateSchema = v.object({
  version: v.literal(version),
  view: choice(views),
  /** The game that is reviewed and solved: the last one opened. */
  game: choice(gameNames),
  numbersGame: choice(["number", "bulls", "mastermind", "nerdle"]),
  boards: section({ wordle: board, number: board, bulls: board, mastermind: board, nerdle: board }),
  words: section({
    tool: choice(["anagram", "riddle", "classic"]),
    dictionary: v.optional(v.string()),
    letters: text,
    partial: flag,
    pattern: text,
    maxWords: count,
    minLength: count,
    include: text,
    exclude: text,
    riddles: text,
    letterSets: flag,
    classic: text,
    format: v.optional(v.picklist(["blocks", "number", "riddle"])),
  }),
  review: section({ text, guesses: text, secret: text }),
  strategy: section({ objective: choice(["average", "worst"]), quick: flag, first: text }),
  display: section({
    theme: choice(["system", "light", "dark"]),
    contrast: flag,
    spoilerFree: flag,
  }),
});

export type State = v.InferOutput<typeof stateSchema>;
export type View = State["view"];
export type GameName = State["game"];
export type Board = State["boards"][GameName];
export type Options = Board["options"];
export type Turn = Board["turns"][number];

/** Fills in the defaults. Throws if the data is not a state of this version. */
export const parseState = (data: unknown): State => v.parse(stateSchema, data);
