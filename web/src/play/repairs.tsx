import { useState } from "preact/hooks";
import type { Filter, Repair } from "../engine/protocol";
import { board, state } from "../state/store";
import { Card, Notes } from "../ui/card";
import { TurnPicture } from "../ui/pieces";
import { counted, games } from "../ui/text";
import { acceptRepair } from "./moves";

const shownAtFirst = 5;

function RepairButton({ repair, disabled }: { repair: Repair; disabled: boolean }) {
  const { game, display } = state.value;
  const guess = board.value.turns[repair.turn - 1]?.guess ?? "";
  const feedback = repair.feedback.split(",")[(repair.board ?? 1) - 1] ?? "";
  const example = display.spoilerFree
    ? ""
    : `${repair.remaining > 1 ? ", such as" : ":"} ${repair.likeliest}`;
  return (
    <button class="repair" disabled={disabled} onClick={() => acceptRepair(repair)}>
      <TurnPicture game={game} turn={{ guess, feedback }} />
      <span>
        <b>
          Fix turn {repair.turn}
          {repair.board && `, board ${repair.board}`}
        </b>{" "}
        <small>
          Leaves {counted(repair.remaining, games[game].noun)}
          {example}
        </small>
      </span>
    </button>
  );
}

export function Repairs({ filter, busy }: { filter: Filter; busy: boolean }) {
  const [all, setAll] = useState(false);
  const { repairs = [], causes } = filter;
  return (
    <Card title="Nothing fits yet" busy={busy}>
      <p class="muted">
        Make each row match your game.
        {repairs.length > 0 && " If you think they do, one of these is the likeliest slip:"}
      </p>
      {repairs.slice(0, all ? undefined : shownAtFirst).map((repair) => (
        <RepairButton repair={repair} disabled={busy} />
      ))}
      {!all && repairs.length > shownAtFirst && (
        <button class="button" onClick={() => setAll(true)}>
          Show all {repairs.length}
        </button>
      )}
      <Notes notes={causes} />
    </Card>
  );
}
