import { answerOf, type Finished } from "../state/results";

/** A spreadsheet would run a cell that starts like a formula, and a word list can hold anything. */
const cell = (value: string | number | boolean = "") =>
  `"${String(value)
    .replace(/^[=+@-]/, "'$&")
    .replaceAll('"', '""')}"`;

/** The player's own day, and not that of Greenwich. */
function dayOf(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 10);
}

export function historyCsv(games: Finished[]): string {
  const lines = games.map((game) => {
    const { ended, length, won, guesses, skill, luck } = game.result;
    const { boards = 1, mode = "any" } = game.options;
    const turns = game.rows
      .slice(0, guesses)
      .map(({ guess, feedback = "" }) => `${guess}:${feedback}`);
    const facts = [dayOf(ended), game.name, length, boards, mode, won, guesses, skill, luck];
    return [...facts, answerOf(game), turns.join(" ")].map((value) => cell(value)).join(",");
  });
  const heading = "date,game,length,boards,mode,won,guesses,skill,luck,answer,turns";
  // The byte-order mark tells Excel the encoding.
  return `\uFEFF${[heading, ...lines].join("\r\n")}\r\n`;
}
