import type { GameName } from "../state/schema";

/** How the page speaks of each game and its secrets. */
export const games: Record<GameName, { title: string; noun: string }> = {
  wordle: { title: "Wordle", noun: "word" },
  number: { title: "xAyB", noun: "number" },
  bulls: { title: "Bulls and Cows", noun: "number" },
  mastermind: { title: "Mastermind", noun: "code" },
  nerdle: { title: "Nerdle", noun: "equation" },
};

export const grouped = (count: number) => count.toLocaleString("en");

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}

/** Rounds neither a slim chance to none nor a near certainty to all. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance > 0.99 && chance < 1) return ">99%";
  return `${(chance * 100).toFixed(chance > 0 && chance < 0.0995 ? 1 : 0)}%`;
}

export const splitWords = (text: string) => text.split(/[\s,;，、]+/).filter(Boolean);

export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** The library names the command's flags. These are the page's options that stand for them. */
const optionLabels: Record<string, string> = {
  "--length": "Length",
  "--boards": "Boards",
  "--colors": "Colours",
  "--repeats": "Repeats allowed",
  "--no-repeats": "Repeats not allowed",
  "--leading-zero": "The secret may start with 0",
  "--max-guesses": "Guess limit",
  "--answers": "Possible answers",
  "--guesses": "Allowed guesses",
  "--dictionary": "Dictionary",
  "--fold-accents": "Ignore accents",
  "--secret": "Secret",
  "--first": "Next guess",
};

/** A message of the library, as a sentence for this page. */
export function sentence(message: string): string {
  return message
    .replace(/--[a-z-]+/g, (flag) =>
      optionLabels[flag] ? `the option “${optionLabels[flag]}”` : flag,
    )
    .replace(/^[a-z](?=[a-z]* )/, (initial) => initial.toUpperCase())
    .replace(/[^.?!]$/, "$&.");
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
