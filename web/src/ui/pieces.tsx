/** Guesses and feedback as pictures. Each colour also has a mark or a symbol. */
import type { Game } from "../engine/game";
import { tilesOf } from "../engine/tiles";
import type { GameName, Row } from "../state/schema";
import { Icon } from "./icon";
import { games, pegFeedback } from "./text";

export const tileNames: Record<string, string> = { b: "grey", y: "yellow", g: "green" };

export function TileMark({ color }: { color: string }) {
  if (color === "g") return <Icon name="check" />;
  return color === "y" ? <Icon name="elsewhere" /> : null;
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

/** Capitals follow the language, as in Turkish İ, and a row starts where its script does. */
export const script = ({ options }: Game) => ({ lang: options.language, dir: "auto" as const });

/** As a capital, ß would look like two letters. */
export const asDrawn = (text: string) => text.replaceAll("ß", "ẞ");

/** A guess or a secret among other text. */
export function Code({ game, code }: { game: Game; code: string }) {
  return game.name === "mastermind" ? (
    <Pegs game={game.name} code={code} />
  ) : (
    <span class="code" {...script(game)}>
      {asDrawn(code)}
    </span>
  );
}

interface VerdictProps {
  game: Game;
  text: string;
  guesses: (string | null)[];
}

/** A sentence of the engine. A guess that starts a clause stands out, or “later” would read as prose. */
export function Verdict({ game, text, guesses }: VerdictProps) {
  return (
    <p class="muted">
      {text.split(/(?<=; )/).map((clause) => {
        const named = guesses.find((guess) => guess && clause.startsWith(`${guess} `));
        return named ? [<Code game={game} code={named} />, clause.slice(named.length)] : clause;
      })}
    </p>
  );
}

function SmallTiles({ game, guess, feedback }: Row & { game: Game }) {
  const colors = feedback && Array.from(feedback, (color) => tileNames[color]).join(", ");
  return (
    <span
      class="small-tiles"
      role="img"
      aria-label={`${guess}: ${colors ?? "no colours yet"}`}
      {...script(game)}
    >
      {tilesOf(game, guess).map((symbol, index) => (
        <span class={`tile tile-${feedback?.[index] ?? "waiting"}`}>
          {asDrawn(symbol)}
          <TileMark color={feedback?.[index] ?? ""} />
        </span>
      ))}
    </span>
  );
}

/** A turn to look at and not to change. */
export function TurnPicture({ game, turn }: { game: Game; turn: Row }) {
  const { guess, feedback } = turn;
  const boards = feedback?.split(",").filter(Boolean) ?? [undefined];
  return (
    <span class="turn-picture">
      {games[game.name].pegs ? (
        <>
          <Pegs game={game.name} code={guess} />
          {feedback && <span class="peg-feedback">{pegFeedback(game.name, feedback)}</span>}
        </>
      ) : (
        boards.map((tiles) => <SmallTiles game={game} guess={guess} feedback={tiles} />)
      )}
    </span>
  );
}

export function TurnList({ game, turns, label }: { game: Game; turns: Row[]; label: string }) {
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
