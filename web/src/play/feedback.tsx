/** The controls that set a row's feedback. */
import type { Rules } from "../engine/protocol";
import type { GameName, Turn } from "../state/schema";
import { numbered, Select } from "../ui/fields";
import { Pegs, TileMark, tileNames } from "../ui/pieces";
import { range } from "../ui/text";

interface FeedbackProps {
  game: GameName;
  rules: Rules;
  turn: Turn;
  /** What the engine kept of the feedback: nothing for a board that was solved before. */
  counted?: string;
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
  const next = key === "arrowleft" ? tile.previousElementSibling : tile.nextElementSibling;
  if (next instanceof HTMLButtonElement) next.focus();
}

export function TileFeedback({ rules, turn, counted, onChange }: FeedbackProps) {
  const symbols = Array.from(turn.guess);
  const given = turn.feedback.split(",");
  const boards = range(0, rules.boards - 1).map((board) =>
    symbols.map((_, tile) => given[board]?.[tile] ?? "b"),
  );
  const paint = (board: number, tile: number, color: string) =>
    onChange(
      boards
        .map((colors, at) => (at === board ? colors.with(tile, color) : colors).join(""))
        .join(","),
    );

  return (
    <div
      class={rules.boards > 1 ? "boards several" : "boards"}
      style={{ "--length": symbols.length }}
    >
      {boards.map((colors, board) => {
        const name = rules.boards > 1 ? `Board ${board + 1}` : undefined;
        if (counted?.split(",")[board] === "") return <div class="solved-board">{name} solved</div>;
        return (
          <div
            class="tiles"
            role={name ? "group" : undefined}
            aria-label={name}
            data-board={name && board + 1}
          >
            {colors.map((color, tile) => (
              <button
                type="button"
                class={`tile tile-${color}`}
                aria-label={`${symbols[tile] ?? ""}, tile ${tile + 1}, ${tileNames[color] ?? ""}`}
                onClick={() => paint(board, tile, nextColor[color] ?? "b")}
                onKeyDown={(event) => onTileKey(event, (chosen) => paint(board, tile, chosen))}
              >
                {symbols[tile]}
                <TileMark color={color} />
              </button>
            ))}
          </div>
        );
      })}
    </div>
  );
}

export const pegLabels: Partial<Record<GameName, [string, string]>> = {
  number: ["A", "B"],
  bulls: ["Bulls", "Cows"],
  mastermind: ["Black", "White"],
};

export function PegFeedback({ game, rules, turn, onChange }: FeedbackProps) {
  const [placed = 0, misplaced = 0] = turn.feedback.match(/\d+/g)?.map(Number) ?? [];
  const [placedLabel, misplacedLabel] = pegLabels[game] ?? ["A", "B"];
  const upTo = (most: number) => numbered(range(0, most));
  return (
    <div class="peg-row">
      <Pegs game={game} code={turn.guess} />
      <div class="peg-counts">
        <Select
          label={placedLabel}
          value={placed}
          choices={upTo(rules.length)}
          onChange={(count) => onChange(`${count}A${Math.min(misplaced, rules.length - count)}B`)}
        />
        <Select
          label={misplacedLabel}
          value={misplaced}
          choices={upTo(rules.length)}
          onChange={(count) => onChange(`${Math.min(placed, rules.length - count)}A${count}B`)}
        />
      </div>
    </div>
  );
}
