/** The controls that set a row's feedback. */
import type { LoadedGame } from "../engine/game";
import { tilesOf } from "../engine/tiles";
import type { Row } from "../state/schema";
import { numbered, Select } from "../ui/fields";
import { once } from "../ui/once";
import { asDrawn, Pegs, script, TileMark, tileNames } from "../ui/pieces";
import { games, pegCounts, pegFeedback, range } from "../ui/text";

export interface FeedbackProps {
  game: LoadedGame;
  row: Row;
  earlier: Row[];
  onChange: (feedback: string) => void;
}

const nextColor: Record<string, string> = { b: "y", y: "g", g: "b" };

/** Arrows move along a row; B, Y or G colours a tile and moves on. */
function onTileKey(event: KeyboardEvent, paint: (color: string) => void) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const tile = event.currentTarget as HTMLElement;
  const key = event.key.toLowerCase();
  if (key in tileNames) paint(key);
  else if (key !== "arrowleft" && key !== "arrowright") return;
  const back = key === (tile.matches(":dir(rtl)") ? "arrowright" : "arrowleft");
  const next = back ? tile.previousElementSibling : tile.nextElementSibling;
  if (next instanceof HTMLButtonElement) next.focus();
}

const tilesOn = ({ feedback }: Row, board: number) => feedback?.split(",")[board] ?? "";

const isSolved = (earlier: Row[], board: number) =>
  earlier.some((row) => /^g+$/.test(tilesOn(row, board)));

/** For each board, a row's colours. A waiting row starts grey, but for the greens known before. */
function colorsOf({ game, row, earlier }: FeedbackProps): string[][] {
  const wasGreen = (symbol: string, tile: number, board: number) =>
    !isSolved(earlier, board) &&
    earlier.some(
      (other) => tilesOf(game, other.guess)[tile] === symbol && tilesOn(other, board)[tile] === "g",
    );
  return range(0, game.rules.boards - 1).map((board) =>
    tilesOf(game, row.guess).map(
      (symbol, tile) => tilesOn(row, board)[tile] ?? (wasGreen(symbol, tile, board) ? "g" : "b"),
    ),
  );
}

const written = (boards: string[][]) => boards.map((colors) => colors.join("")).join(",");

export function TileFeedback(props: FeedbackProps) {
  const { game, row, earlier, onChange } = props;
  const symbols = tilesOf(game, row.guess);
  const boards = colorsOf(props);
  const several = game.rules.boards > 1;
  const waiting = row.feedback === undefined;
  const paint = (board: number, tile: number, color: string) =>
    onChange(written(boards.map((all, at) => (at === board ? all.with(tile, color) : all))));
  const tapped = (color: string) => (waiting && color === "g" ? "g" : (nextColor[color] ?? "b"));

  return (
    <div class={several ? "boards several" : "boards"} style={{ "--length": symbols.length }}>
      {boards.map((colors, board) => {
        const name = several ? `Board ${board + 1}` : undefined;
        if (name && isSolved(earlier, board)) return <div class="solved-board">{name} solved</div>;
        return (
          <div
            class="tiles"
            role={name ? "group" : undefined}
            aria-label={name}
            data-board={name && board + 1}
            {...script(game)}
          >
            {colors.map((color, tile) => (
              <button
                type="button"
                class={waiting ? `tile tile-waiting known-${color}` : `tile tile-${color}`}
                aria-label={`${symbols[tile] ?? ""}, tile ${tile + 1}, ${waiting ? "no colour yet" : (tileNames[color] ?? "")}`}
                onClick={() => paint(board, tile, tapped(color))}
                onKeyDown={(event) => onTileKey(event, (chosen) => paint(board, tile, chosen))}
              >
                {asDrawn(symbols[tile] ?? "")}
                <TileMark color={color} />
              </button>
            ))}
          </div>
        );
      })}
    </div>
  );
}

export function PegFeedback({ game: { name, rules }, row, onChange }: FeedbackProps) {
  const [placed, misplaced] = pegCounts(row.feedback);
  const [placedLabel, misplacedLabel] = games[name].pegs ?? ["A", "B"];
  const choices = [
    ...(row.feedback === undefined ? [[undefined, "–"] as const] : []),
    ...numbered(range(0, rules.length)),
  ];
  const beside = (count: number, other = 0) => Math.min(other, rules.length - count);
  return (
    <div class="peg-row">
      <Pegs game={name} code={row.guess} />
      <div class="peg-counts">
        <Select
          label={placedLabel}
          value={placed}
          choices={choices}
          onChange={(count = 0) => onChange(`${count}A${beside(count, misplaced)}B`)}
        />
        <Select
          label={misplacedLabel}
          value={misplaced}
          choices={choices}
          onChange={(count = 0) => onChange(`${beside(count, placed)}A${count}B`)}
        />
      </div>
    </div>
  );
}

/** The feedback of a waiting row that no tap on a tile gives, and the win. */
export function Shortcuts(props: FeedbackProps) {
  const { name, rules } = props.game;
  const least = rules.tiles ? written(colorsOf(props)) : "0A0B";
  const grey = least.includes("g") ? "The rest are grey" : "All grey";
  const win = rules.tiles ? "g".repeat(rules.length) : `${rules.length}A0B`;
  return (
    <div class="chips shortcuts">
      <button class="chip" onClick={once(() => props.onChange(least))}>
        {rules.tiles ? grey : pegFeedback(name, least)}
      </button>
      {rules.boards === 1 && (
        <button class="chip" onClick={once(() => props.onChange(win))}>
          It won
        </button>
      )}
    </div>
  );
}
