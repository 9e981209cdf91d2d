import type { ComponentChildren } from "preact";
import type { GradedTurn, Review } from "../engine/protocol";
import type { GameName } from "../state/schema";
import { Announcement, Card } from "../ui/card";
import { Code, TurnList, TurnPicture } from "../ui/pieces";
import { counted, games, grouped } from "../ui/text";

function Bar({ name, score }: { name: "Skill" | "Luck"; score: number }) {
  return (
    <div class={`bar ${name.toLowerCase()}`}>
      <dt>{name}</dt>
      <dd>
        <span class="track">
          <span style={{ width: `${(score * 100) / 99}%` }} />
        </span>
        <b>{score}</b>
      </dd>
    </div>
  );
}

function Grade({ game, turn }: { game: GameName; turn: GradedTurn }) {
  const saving =
    turn.guesses_lost < 0.005
      ? "is barely better."
      : `saves ${turn.guesses_lost.toFixed(2)} guesses.`;
  const usual = turn.expected_remaining.toLocaleString("en", { maximumFractionDigits: 1 });
  return (
    <li class="grade">
      <TurnPicture game={game} turn={turn} />
      <dl>
        <Bar name="Skill" score={turn.skill} />
        <Bar name="Luck" score={turn.luck} />
      </dl>
      <p class="muted">
        From {counted(turn.before, games[game].noun)} to {grouped(turn.remaining)}; {usual} on
        average.{" "}
        {turn.best === turn.guess ? (
          "No guess was better."
        ) : (
          <>
            {turn.best ? <Code game={game} code={turn.best} /> : "Another guess"} {saving}
          </>
        )}
        {turn.ignored_clue && <span class="ignored"> {turn.ignored_clue}</span>}
      </p>
    </li>
  );
}

interface GradesProps {
  game: GameName;
  review: Review;
  busy: boolean;
  /** Ends the card of grades. */
  children: ComponentChildren;
}

export function Grades({ game, review, busy, children }: GradesProps) {
  const { turns = [], won, deduce_turns = [] } = review;
  const result = `${won ? "Won in" : "Not won in"} ${counted(turns.length, "guess")}`;
  return (
    <>
      <Card title="Skill and luck" busy={busy} aside={<small>{result}</small>}>
        <Announcement text={result} />
        <ol class="grades">
          {turns.map((turn) => (
            <Grade game={game} turn={turn} />
          ))}
        </ol>
        <small>
          Skill is 99 for a best guess. Luck is 50, the notch, for feedback as kind as usual.
        </small>
        {children}
      </Card>
      {deduce_turns.length > 0 && (
        <Card
          title="How Deduce would have played"
          busy={busy}
          aside={<small>{counted(deduce_turns.length, "guess")}</small>}
        >
          <TurnList game={game} turns={deduce_turns} label="Deduce's turns" />
        </Card>
      )}
    </>
  );
}
