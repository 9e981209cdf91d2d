import { effect, signal } from "@preact/signals";
import { isSpoilerFree, type Game } from "../ask/game";
import { display } from "../state/forms";
import { keyOf } from "../state/schema";

const revealed = signal<string[]>([]);

effect(() => {
  if (!display.value.spoilerFree) revealed.value = [];
});

/** Whether names may be shown. Asking to see them holds for one thing in one position. */
export function reveal(what: string, position?: Game): { shown: boolean; show: () => void } {
  const key = keyOf([what, position]);
  return {
    shown: !isSpoilerFree(position) || revealed.value.includes(key),
    show: () => (revealed.value = [...revealed.value, key]),
  };
}
