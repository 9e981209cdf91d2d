import { Icon } from "./icon";

/** Opens beside the game, and tells the dictionary nothing but the word. */
export const dictionaryLink = (word: string) => ({
  href: `https://en.wiktionary.org/wiki/${encodeURIComponent(word)}`,
  target: "_blank",
  rel: "noreferrer",
  title: `Look up ${word} in Wiktionary`,
});

export function LookUp({ word }: { word: string }) {
  return (
    <a class="chip" {...dictionaryLink(word)}>
      <Icon name="book" />
      Look up “{word}”
    </a>
  );
}
