import { ofWords } from "../engine/catalogue";
import type { LoadedGame } from "../ask/game";
import { IconButton } from "../ui/icon";
import { asDrawn, pegClass, script } from "../ui/pieces";

/** A script with more signs than this is better typed on the device's own keyboard. */
const mostKeys = 300;

/** Eight keys fit across a phone; more are spread evenly over rows. */
const keysInRow = (keys: number) => Math.ceil(keys / Math.ceil(keys / 8));

/** A word game gets keys only if its lists have letters that an English keyboard lacks. */
function keysOf({ name, options, rules: { symbols } }: LoadedGame): string[] {
  if (!ofWords(name)) return symbols;
  if (symbols.length > mostKeys || symbols.every((symbol) => /^[a-z]$/.test(symbol))) return [];
  return symbols.toSorted(new Intl.Collator(options.language ?? "en").compare);
}

/** Erase is pressed as the empty symbol. */
export function Keypad({ game, onPress }: { game: LoadedGame; onPress: (symbol: string) => void }) {
  const keys = keysOf(game);
  if (keys.length === 0) return null;
  return (
    <div
      class={ofWords(game.name) ? "keypad letters" : "keypad"}
      role="group"
      aria-label="Keypad"
      style={{ "--keys": keysInRow(keys.length + 1) }}
      {...script(game)}
    >
      {keys.map((symbol) => (
        <button type="button" class={pegClass(game, symbol)} onClick={() => onPress(symbol)}>
          {asDrawn(symbol)}
        </button>
      ))}
      <IconButton icon="erase" label="Erase" onClick={() => onPress("")} />
    </div>
  );
}
