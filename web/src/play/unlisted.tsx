import type { Game } from "../ask/game";
import type { Cause } from "../engine/protocol";
import { asDrawn, Code, script } from "../ui/pieces";

/** What the tiles say of an answer that is not in the list. */
export function Known({ game, known }: { game: Game; known: NonNullable<Cause["known"]> }) {
  const { pattern, present, absent } = known;
  const label = `Known letters: ${pattern.map((tile) => tile ?? "blank").join(", ")}`;
  return (
    <div class="inset stack">
      <span class="small-tiles" role="img" aria-label={label} {...script(game)}>
        {pattern.map((tile) => (
          <span class={tile ? "tile tile-g" : "tile tile-waiting"}>{asDrawn(tile ?? "?")}</span>
        ))}
      </span>
      <p class="muted">
        {present.length > 0 && (
          <>
            It also has <Code game={game} code={present.join(" ")} />.{" "}
          </>
        )}
        {absent.length > 0 && (
          <>
            It has no <Code game={game} code={absent.join(" ")} />.{" "}
          </>
        )}
        If you see a word that fits, play it: it need not be in the list.
      </p>
    </div>
  );
}
