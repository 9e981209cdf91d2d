/** The requests that engine/verbs.cpp answers. Reports are the command's JSON where it has one. */
import type { GameName, Options, Turn } from "../state/schema";

export type Game = Options & { name: GameName };

export interface Position {
  game: Game;
  turns: Turn[];
}

export interface Rules {
  tiles: boolean;
  length: number;
  boards: number;
  /** Guesses in the whole game, or 0 for no limit. */
  limit: number;
  symbols: string[];
  notes: string[];
}

export interface Replay {
  won: boolean;
  turns: { feedback: string; refusal: string | null }[];
}

export interface Repair {
  turn: number;
  board?: number;
  feedback: string;
  remaining: number;
  likeliest: string;
}

export interface Filter {
  remaining: number;
  secrets: { secret: string; probability: number; board?: number }[];
  boards?: { board: number; solved: boolean; remaining: number }[];
  repairs?: Repair[];
  causes?: string[];
}

export interface Why {
  word: string;
  fits: boolean;
  reason: string | null;
}

export interface Suggestion {
  guess: string;
  expected_guesses: number;
  probability: number;
  risk: number;
  proven: boolean;
  reason: string | null;
}

export interface GradedTurn extends Turn {
  before: number;
  remaining: number;
  expected_remaining: number;
  best: string;
  guesses_lost: number;
  skill: number;
  luck: number;
  ignored_clue: string | null;
}

export interface Review {
  won: boolean;
  turns: GradedTurn[];
  deduce_turns: Turn[];
}

export interface Branch extends Turn {
  remaining: number;
  next: Branch[];
}

export interface Solution {
  guess: string | null;
  total: number | null;
  remaining: number;
  average: number | null;
  worst: number | null;
  distribution: number[];
  proven: boolean;
  cancelled: boolean;
  notes: string[];
  /** The tree to browse, and the text of its two files. */
  strategy?: { root: Branch; json: string; tree: string };
}

export interface Progress {
  done: number;
  nodes: number;
  best?: { guess: string; total: number };
}

export interface Riddle {
  word: string;
  solutions: { word: string; rule: "rearranged" | "first-copies" | "letter-set" }[];
}

export interface AnagramQuery {
  letters: string;
  dictionary?: string;
  partial: boolean;
  pattern: string;
  maxWords?: number;
  minLength?: number;
  include: string[];
  exclude: string[];
}

export type ClassicFormat = "blocks" | "number" | "riddle";

/** For each verb, its fields and its report. */
interface Verbs {
  rules: [{ game: Game }, Rules];
  spell: [{ game: Game; text: string }, { guess: string; feedback?: string }];
  replay: [Position, Replay];
  filter: [Position & { limit: number }, Filter];
  why: [Position & { word: string }, { why?: Why; boards?: { board: number; why: Why }[] }];
  hint: [Position, { suggestions: Suggestion[] }];
  review: [
    { secrets: string[] } & (Position | { game: Game; text: string; guesses: string[] }),
    Review,
  ];
  solve: [Position & { objective: "average" | "worst"; first: string; width: number }, Solution];
  riddle: [{ words: string[]; dictionary?: string; letterSets: boolean }, { riddles: Riddle[] }];
  anagram: [AnagramQuery & { limit: number }, { anagrams: string[][] }];
  count: [AnagramQuery, { count: number }];
  classic: [
    { game: Game; text: string; format?: ClassicFormat },
    { format: ClassicFormat; lines: string[]; notes: string[] },
  ];
  list: [{ dictionary: string }, { words: number }];
}

export type Verb = keyof Verbs;
export type Fields<V extends Verb> = Verbs[V][0];
export type Report<V extends Verb> = Verbs[V][1];

export interface StoredList {
  name: string;
  /** Tells a file from an earlier one of the same name. */
  stamp: number;
  bytes: Blob;
}

export interface ToWorker {
  module: WebAssembly.Module;
  request: string;
  lists: StoredList[];
  /** An object URL, revoked to ask a solve to stop. */
  lifeline?: string;
}

/** Both hold JSON text. */
export type FromWorker = { progress: string } | { reply: string };
