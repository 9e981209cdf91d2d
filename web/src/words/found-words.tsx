import type { FoundWord } from "../engine/protocol";
import { counted } from "../ask/text";

interface FoundWordsProps {
  words: FoundWord[];
  scored?: boolean;
}

export function FoundWords({ words, scored }: FoundWordsProps) {
  if (words.length === 0) return null;
  return (
    <ul class="anagrams">
      {words.map(({ word, blanks, score, pangram }) => (
        <li>
          <bdi>{word}</bdi>
          {blanks.length > 0 && <small> ? = {blanks.join(", ")}</small>}
          {pangram && <span class="badge good">all letters</span>}
          {scored && score !== null && <small class="score"> {counted(score, "pt")}</small>}
        </li>
      ))}
    </ul>
  );
}

/** A rack's words, which come longest first. */
export function WordsByLength({ words }: FoundWordsProps) {
  return (
    <>
      {[...new Set(words.map(({ length }) => length))].map((length) => (
        <>
          <h3>{counted(length, "letter")}</h3>
          <FoundWords words={words.filter((word) => word.length === length)} />
        </>
      ))}
    </>
  );
}
