/** The service's requests and reports, as far as the page uses them. A withheld name is null. */
import type { ListName } from "../state/schema";

export interface Turn {
  guess: string;
  feedback: string;
}

/** What one tile can say. */
export interface Mark {
  letter: string;
  name: string;
  meaning: string;
  colour: "grey" | "yellow" | "green";
  /** Drawn on the tile, if its colour does not say enough. */
  sign: string;
}

/** A number beside the guess. */
export interface Count {
  name: string;
  meaning: string;
  /** Follows it in the notation. */
  suffix: string;
  /** As in “1 bull”. Empty if players just read the notation. */
  one: string;
  many: string;
}

export interface Description {
  name: string;
  title: string;
  /** What a secret is, and what it is made of. */
  noun: string;
  symbol: string;
  keys: "letters" | "digits" | "colours" | "symbols";
  lengths: number[];
  /** Those that it takes of the options that not every game has. */
  options: string[];
  /** It has marks, of which the last means that the tile is right, or else counts. */
  feedback: { caveat: string; truthful: boolean; marks: Mark[]; counts: Count[] };
}

export interface Rules {
  game: Description;
  /** The feedback of the win, and that of a guess with nothing right. */
  win: string;
  least: string;
  length: number;
  boards: number;
  max_guesses: number | null;
  symbols: string[];
  languages: { code: string; name: string }[];
  /** How many words of each list suit the game. */
  answers: number;
  guesses: number;
  /** Most of the player's answers are not built-in words. */
  foreign: boolean;
  /** The game tells everyday words from rare ones. */
  everyday: boolean;
  /** The past answers that were read from the request. */
  past?: string[];
  notes?: string[];
}

export interface Replay {
  won: boolean;
  /** Up to the win. */
  turns: (Turn & { refusal: string | null })[];
}

export interface Repair {
  turn: number;
  board?: number;
  feedback: string;
  remaining: number;
  likeliest: string | null;
}

export interface Cause {
  kind:
    | "impossible_feedback"
    | "colour_blocks"
    | "banned"
    | "outside_list"
    | "other_variant"
    | "wrong_turn"
    | "several_wrong";
  board: number;
  turn: number | null;
  count: number;
  words: string[];
  options: string[];
  /** Of an answer outside the list: how it compares with a wrong tile, and what the tiles say of it. */
  likelihood?: "unlikely" | "possible" | "likely";
  known?: { pattern: (string | null)[]; present: string[]; absent: string[] };
}

/** Any report on a position has these when nothing fits. */
export interface Diagnosis {
  repairs?: Repair[];
  cause_details?: Cause[];
}

export interface Why {
  word: string;
  fits: boolean;
  reason: string | null;
}

export interface Filter extends Diagnosis {
  remaining: number;
  secrets?: { secret: string; probability: number; board?: number; offensive?: boolean }[];
  why?: Why;
  boards?: { board: number; solved: boolean; remaining: number; why?: Why }[];
}

export interface Suggestion {
  guess: string;
  cost: number;
  /** No guess from this one down costs less. */
  lower_bound: number;
  own_lower_bound: number;
  estimate: boolean;
  probability: number;
  risk: number;
  risk_known: boolean;
  proven: boolean;
  reason: string | null;
}

export interface GradedTurn extends Turn {
  best: string | null;
  skill: number;
  luck: number;
  ignored_clue: string | null;
  legal: boolean;
  warning: string | null;
  sentence: string;
}

export interface Review extends Diagnosis {
  won?: boolean;
  /** What the game was taken to be, since share text can say so itself. */
  rules?: { boards: number; hard: boolean };
  notes?: string[];
  turns?: GradedTurn[];
  deduce_turns?: Turn[];
  skill?: number | null;
  luck?: number | null;
  turning_point?: { turn: number; sentence: string } | null;
  /** To share: it has no words. */
  summary?: string;
}

export interface Nudge {
  remaining: number;
  /** One for each level, up to the one asked for. */
  nudges: string[];
  /** How many of the candidates are not rare. */
  likely?: number;
  /** The chance of the likeliest candidate. */
  likeliest?: number;
  /** The last level would complete the secret. */
  gives_away?: boolean;
}

export interface Rating {
  guess: string;
  skill: number;
  verdict: string;
}

export interface Branch extends Turn {
  remaining: number;
  next: Branch[];
}

/** One that was stopped before it wrote out its strategy has only the first four fields. */
export interface Solution {
  guess: string | null;
  cost: number | null;
  proven: boolean;
  cancelled: boolean;
  cost_lower_bound?: number;
  risk?: number | null;
  /** What the proof assumes. */
  conditions?: string[];
  /** Where no strategy exists, a few secrets that alone force a loss. */
  forcing?: string[];
  total?: number | null;
  remaining?: number;
  worst?: number | null;
  distribution?: number[];
  /** The tree to browse, and unless names are withheld, the text of its two files. */
  strategy?: { root: Branch; json?: string; tree?: string };
  sheets?: { html: string; md: string; dot: string };
  /** The guesses that were forced, if there are several. */
  opening?: string[];
}

export interface Progress {
  done: number;
  nodes: number;
  best?: { guess: string | null; cost: number };
}

export interface Simulation {
  games: number;
  average: number | null;
  worst: number;
  lost: number;
  distribution: number[];
}

export interface Riddle {
  word: string;
  solutions: { word: string; rule: "rearranged" | "first-copies" | "letter-set" }[];
}

export interface FoundWord {
  word: string;
  length: number;
  /** In Scrabble, if the word has only English letters. */
  score: number | null;
  /** The letters that a rack's blanks stand for. */
  blanks?: string[];
  /** It uses every letter of `only`. */
  pangram?: boolean;
}

interface Reports {
  rules: Rules;
  spell: { guess: string; feedback?: string };
  tiles: { tiles: string[][] };
  replay: Replay;
  host: { turn?: Turn; refusal?: string; secrets?: string[] };
  filter: Filter;
  hint: {
    suggestions: Suggestion[];
    lower_bound: number | null;
    rarer: { guess: string; cost: number } | null;
  };
  nudge: Nudge;
  rate: { ratings: Rating[] };
  review: Review;
  solve: Solution;
  simulate: Simulation;
  riddle: { riddles: Riddle[] };
  anagram: { count: number; details?: FoundWord[]; more?: boolean; notes?: string[] };
  words: { count: number; words: FoundWord[]; pangrams: string[]; notes?: string[] };
  classic: { format: "blocks" | "number" | "riddle"; lines: string[]; notes?: string[] };
}

export type Verb = keyof Reports;
export type Report<V extends Verb> = Reports[V];

export const listOptions = ["answers", "guesses", "dictionary"] as const;

/** Options have the names of the command's flags. */
export interface Request<V extends Verb = Verb> {
  verb: V;
  game?: string;
  turns?: (Turn | string)[];
  arguments?: string[];
  input?: string;
  options: Partial<Record<(typeof listOptions)[number], ListName>> & Record<string, unknown>;
}

export interface Refusal {
  code: string;
  message: string;
  option?: string;
  turn?: number;
  word?: string;
  line?: number;
}

export interface ToWorker {
  module: WebAssembly.Module;
  /** Those that this worker has not read yet. */
  lists: { key: string; name: string; bytes: ArrayBuffer }[];
  /** Without one, the reply is that to the last list. */
  request?: string;
  /** An object URL, revoked to ask a solve to stop. */
  lifeline?: string;
}

/** Progress and replies are JSON text. */
export type FromWorker = { progress: string } | { listRead: string } | { reply: string };
