/** What the random walk plays with, and its own plain rules. */

/** None of these is among the page's own words, so each can only be there as a name. */
export const secrets = (
  "batch catch hatch latch hitch patch pitch bills fills hills kills mills pills melon lemon " +
  "demon heron vigor rigor tiger shirt skirt flirt plumb thumb crumb grape drape mango tango"
).split(" ");

export function score(guess: string, secret: string): string {
  const spare = Array.from(secret).filter((letter, at) => guess[at] !== letter);
  return Array.from(guess, (letter, at) => {
    if (secret[at] === letter) return "g";
    if (!spare.includes(letter)) return "b";
    spare.splice(spare.indexOf(letter), 1);
    return "y";
  }).join("");
}

export const guessesOf = (rows: string[]) => rows.map((row) => row.slice(0, 5));

/** The rows that the engine sees. */
export function scored(rows: string[]): string[] {
  const waiting = rows.findIndex((row) => !row.includes(":"));
  return waiting < 0 ? rows : rows.slice(0, waiting);
}

/** Where nothing fits, any secret may be the answer. */
export function candidates(rows: string[]): string[] {
  const fitting = secrets.filter((secret) =>
    scored(rows).every((row) => score(row.slice(0, 5), secret) === row.slice(6)),
  );
  return fitting.length > 0 ? fitting : secrets;
}

export function isSubsequence(part: string[], whole: string[]): boolean {
  return whole.reduce((found, item) => found + Number(item === part[found]), 0) === part.length;
}

/** A Lehmer generator, which gives the same choices on every machine. */
export function seeded(seed: number) {
  let state = seed;
  const below = (bound: number) => (state = (state * 48271) % 2147483647) % bound;
  return <Item>(items: readonly Item[]) => items[below(items.length)] as Item;
}
