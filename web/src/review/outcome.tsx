import type { Repair, Review } from "../engine/protocol";
import { isEveryday } from "../ask/game";
import { Repairs } from "../play/repairs";
import { findGame, savedGame } from "../state/games";
import { addToHistory } from "../state/results";
import type { Board } from "../state/schema";
import { Card, Notes, Problem } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { once } from "../ui/once";
import { RevealButton } from "../ui/reveal-button";
import { splitWords } from "../ask/text";
import { Grades } from "./grades";
import { scoresOf, type Graded, type Reviewed } from "../play/use-review";

const turnsOf = ({ turns }: Review) => turns.map(({ guess, feedback }) => ({ guess, feedback }));

interface HistoryButtonProps {
  reviewed: Reviewed;
  review: Review;
  /** The board that was reviewed, if the game was not typed. */
  board?: Board;
}

/** A game that was typed, or came by a link, may be a friend's. It is added only on request. */
function HistoryButton({ reviewed, review, board }: HistoryButtonProps) {
  const { name, options, rules, secret } = reviewed;
  const rows = turnsOf(review);
  const limit = rules.max_guesses ?? Infinity;
  if (!review.won && rows.length < limit) return null;
  const kept = board ?? { options, rows, secret, first: "" };
  const id = findGame(name, kept);
  if (id && savedGame(id).value.present.result) return <small>This game is in your history.</small>;
  const won = review.won && rows.length <= limit;
  const judgement = { won, guesses: rows.length, length: rules.length, ...scoresOf(review) };
  return (
    <button class="button" onClick={once(() => addToHistory(name, kept, judgement))}>
      Add to my history
    </button>
  );
}

interface OutcomeProps extends Pick<HistoryButtonProps, "board"> {
  graded: Graded;
  /** Why there is nothing to review, if that is a fault. */
  problem?: string;
  onRepair?: (repair: Repair) => void;
}

export function Outcome({ graded, board, problem, onRepair }: OutcomeProps) {
  const { report, about, error, busy, onReveal } = graded;
  if (about && report?.repairs)
    return <Repairs position={about} diagnosis={report} busy={busy} onRepair={onRepair} />;
  const secrets = splitWords(about?.secret ?? "").join(", ");
  const conditions = about && (
    <Conditions
      game={about}
      more={[isEveryday(about) && "everyday words", secrets !== "" && `secret ${secrets}`]}
    />
  );
  if (about && report?.turns.length) {
    return (
      <Grades game={about} review={report} busy={busy}>
        <Notes notes={report.note_details} />
        {conditions}
        {onReveal && (
          <RevealButton
            position={{ ...about, turns: turnsOf(report) }}
            label="Reveal the better guesses"
            onClick={onReveal}
          />
        )}
        {!busy && <HistoryButton reviewed={about} review={report} board={board} />}
      </Grades>
    );
  }
  return (
    <Card title="Skill and luck" busy={busy}>
      <Problem text={problem} error={error} about={{ ...about, field: "Share text" }} />
      {!problem && error === undefined && (
        <p class="muted">
          {busy
            ? "Grading…"
            : "Each turn gets two scores from 0 to 99: skill, for how close the guess came to the best one, and luck, for how kind the feedback was."}
        </p>
      )}
      {conditions}
    </Card>
  );
}
