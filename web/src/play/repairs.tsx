import { useState } from "preact/hooks";
import { described, hasMarks } from "../engine/catalogue";
import type { Game } from "../ask/game";
import type { Cause, Diagnosis, Repair, Turn } from "../engine/protocol";
import { Card } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { once } from "../ui/once";
import { TurnPicture } from "../ui/pieces";
import { counted, labelOf } from "../ask/text";
import { Known } from "./unlisted";

const shownAtFirst = 5;

interface RepairsProps {
  /** The turns, where the page knows them. */
  position: Game & { turns?: Turn[] };
  diagnosis: Diagnosis;
  busy: boolean;
  /** Without it the repairs are only listed, for the player to type. */
  onRepair?: (repair: Repair) => void;
}

function RepairItem({ position, busy, onRepair, repair }: RepairsProps & { repair: Repair }) {
  const { turn, board, remaining, likeliest } = repair;
  const guess = position.turns?.[turn - 1]?.guess ?? " ".repeat(position.rules?.length ?? 0);
  const feedback = repair.feedback.split(",")[board - 1] ?? "";
  const content = (
    <>
      <TurnPicture game={position} turn={{ guess, feedback }} />
      <span>
        <b>
          {onRepair ? "Fix turn" : "Turn"} {turn}
          {(position.rules?.boards ?? 1) > 1 && `, board ${board}`}
        </b>{" "}
        <small>
          Leaves {counted(remaining, described(position.name).noun)}
          {likeliest && `${remaining > 1 ? ", such as" : ":"} ${likeliest}`}
        </small>
      </span>
    </>
  );
  return onRepair ? (
    <button class="repair" disabled={busy} onClick={once(() => onRepair(repair))}>
      {content}
    </button>
  ) : (
    <div class="repair">{content}</div>
  );
}

const chances = { unlikely: "could also be", possible: "may be", likely: "is probably" };

function worded(
  { kind, turn, count, words, options, likelihood = "possible" }: Cause,
  game: Game,
): string {
  const { noun } = described(game.name);
  const fitting = `${counted(count, noun)} would fit${words.length > 0 ? `: ${words.join(", ")}${count > words.length ? " and more" : ""}` : ""}`;
  switch (kind) {
    case "impossible_feedback":
      return `No ${noun} at all can give the feedback of turn ${turn ?? ""}.`;
    case "banned":
      return `A banned ${noun} would fit${words.length > 0 ? `: ${words.join(", ")}` : ""}. Allow it again under Options.`;
    case "outside_list":
      return `The secret ${chances[likelihood]} missing from the list of answers.${count > 0 ? ` Outside it, ${fitting}.` : ""}`;
    case "other_variant":
      return `Your game may have other rules. With ${options.map((option) => `“${labelOf(option) ?? option}”`).join(" and ")} under Options, ${fitting}.`;
    case "wrong_turn":
      return `The feedback of turn ${turn ?? ""} may be wrong in several places. Without it, ${fitting}.`;
    case "several_wrong":
    case "colour_blocks":
      return "More than one turn may be wrong.";
  }
}

export function Repairs(props: RepairsProps) {
  const { position, diagnosis, busy } = props;
  const [all, setAll] = useState(false);
  const { repairs = [], cause_details: causes = [] } = diagnosis;
  const several = (position.rules?.boards ?? 1) > 1;
  const told = (some: Cause[]) =>
    some.map((cause) => (
      <>
        <p class="muted">
          {several && `Board ${cause.board}: `}
          {worded(cause, position)}
        </p>
        {cause.known && <Known game={position} known={cause.known} />}
      </>
    ));
  // An answer that the list lacks is not the player's mistake.
  const unlisted = causes.filter(({ likelihood }) => likelihood === "likely");
  const slips =
    unlisted.length > 0
      ? `If a ${hasMarks(position.name) ? "tile" : "count"} is wrong instead`
      : "If you think they do";
  return (
    <Card title="Nothing fits yet" busy={busy}>
      {told(unlisted)}
      <p class="muted">
        {unlisted.length === 0 && "Make each row match your game. "}
        {repairs.length > 0 && `${slips}, one of these is the likeliest slip:`}
      </p>
      {repairs.slice(0, all ? undefined : shownAtFirst).map((repair) => (
        <RepairItem {...props} repair={repair} />
      ))}
      {!all && repairs.length > shownAtFirst && (
        <button class="button" onClick={once(() => setAll(true))}>
          Show all {repairs.length}
        </button>
      )}
      {told(causes.filter((cause) => !unlisted.includes(cause)))}
      <Conditions game={position} />
    </Card>
  );
}
