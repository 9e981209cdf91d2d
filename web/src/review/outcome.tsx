import { gameRequest, type LoadedGame } from "../engine/game";
import type { Repair, Turn } from "../engine/protocol";
import { useReport } from "../engine/use-report";
import { Repairs } from "../play/repairs";
import { Card, Problem } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { once } from "../ui/once";
import { reveal } from "../ui/reveal";
import { splitWords } from "../ui/text";
import { Grades } from "./grades";

/** The turns of a board, or else typed guesses and pasted text. */
export interface Reviewed extends LoadedGame {
  secret: string;
  turns?: Turn[];
  guesses?: string[];
  text?: string;
}

interface OutcomeProps {
  reviewed: Reviewed | undefined;
  /** Why there is nothing to review, if that is a fault. */
  problem?: string;
  preparing: boolean;
  onRepair?: (repair: Repair) => void;
}

export function Outcome({ reviewed, problem, preparing, onRepair }: OutcomeProps) {
  const { shown, show } = reveal("review", reviewed);
  const request =
    reviewed &&
    gameRequest("review", reviewed, {
      turns: reviewed.turns ?? reviewed.guesses,
      input: reviewed.text?.trim() ? reviewed.text : undefined,
      options: { secret: splitWords(reviewed.secret) },
      revealed: shown,
    });
  const { report, about, error, busy: grading } = useReport(request, reviewed);
  const busy = grading || preparing;
  if (about && report?.repairs)
    return <Repairs position={about} diagnosis={report} busy={busy} onRepair={onRepair} />;
  const secrets = splitWords(about?.secret ?? "").join(", ");
  const conditions = about && (
    <Conditions game={about} more={[secrets !== "" && `secret ${secrets}`]} />
  );
  if (about && report?.turns?.length) {
    return (
      <Grades game={about} review={report} busy={busy}>
        {conditions}
        {!shown && (
          <button class="button" onClick={once(show)}>
            Reveal the better guesses
          </button>
        )}
      </Grades>
    );
  }
  return (
    <Card title="Skill and luck" busy={busy}>
      <Problem text={problem} error={error} about={{ ...about, field: "Share text" }} />
      {!problem && error === undefined && (
        <p class="muted">
          {grading
            ? "Grading…"
            : "Each turn gets two scores from 0 to 99: skill, for how close the guess came to the best one, and luck, for how kind the feedback was."}
        </p>
      )}
      {conditions}
    </Card>
  );
}
