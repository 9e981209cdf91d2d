/** Guesses and feedback as pictures. Each colour also has a mark or a symbol. */
import type { GameName, Turn } from "../state/schema";
import { Icon } from "./icon";

export const tileNames: Record<string, string> = { b: "grey", y: "yellow", g: "green" };

export function TileMark({ color }: { color: string }) {
  return color === "b" ? null : <Icon name={color === "g" ? "check" : "elsewhere"} />;
}

const pegColors = "1234567890";

export function pegClass(game: GameName, symbol: string): string {
  return game === "mastermind" ? `peg round peg-${pegColors.indexOf(symbol) + 1}` : "peg";
}

export function Pegs({ game, code }: { game: GameName; code: string }) {
  return (
    <span class="pegs" role="img" aria-label={Array.from(code).join(" ")}>
      {Array.from(code, (symbol) => (
        <span class={pegClass(game, symbol)}>{symbol}</span>
      ))}
    </span>
  );
}

/** A guess or a secret among other text. */
export function Code({ game, code }: { game: GameName; code: string }) {
  return game === "mastermind" ? (
    <Pegs game={game} code={code} />
  ) : (
    <span class="code">{code}</span>
  );
}

function SmallTiles({ guess, feedback }: Turn) {
  const symbols = Array.from(guess);
  const colors = Array.from(feedback, (color) => tileNames[color]).join(", ");
  return (
    <span class="small-tiles" role="img" aria-label={`${guess}: ${colors}`}>
      {Array.from(feedback, (color, index) => (
        <span class={`tile tile-${color}`}>
          {symbols[index]}
          <TileMark color={color} />
        </span>
      ))}
    </span>
  );
}

/** A turn to look at and not to change. */
export function TurnPicture({ game, turn }: { game: GameName; turn: Turn }) {
  const { guess, feedback } = turn;
  return (
    <span class="turn-picture">
      {feedback.includes("A") ? (
        <>
          <Pegs game={game} code={guess} />
          <span class="code">{feedback}</span>
        </>
      ) : (
        feedback.split(",").map((tiles) => tiles && <SmallTiles guess={guess} feedback={tiles} />)
      )}
    </span>
  );
}

export function TurnList({ game, turns, label }: { game: GameName; turns: Turn[]; label: string }) {
  return (
    <ol class="turn-list" aria-label={label}>
      {turns.map((turn) => (
        <li>
          <TurnPicture game={game} turn={turn} />
        </li>
      ))}
    </ol>
  );
}
