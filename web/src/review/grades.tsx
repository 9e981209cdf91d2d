import type { ComponentChildren } from "preact";
import type { Game } from "../engine/game";
import type { GradedTurn, Review } from "../engine/protocol";
import { Announcement, Card } from "../ui/card";
import { lossCounts } from "../ui/cost";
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

/** How the guess compares with the best one, claiming no more than was proven. */
function Comparison({ game, turn }: { game: Game; turn: GradedTurn }) {
  const { best, guess, guesses_lost: lost, proven, estimate } = turn;
  if (best === guess) return <>{proven ? "No guess was better." : "No better guess was found."}</>;
  const amount = estimate
    ? `an estimated ${lost.toFixed(1)}`
    : `${proven ? "" : "about "}${lost.toFixed(2)}`;
  const slight = lost < (estimate ? 0.05 : 0.005);
  return (
    <>
      {best ? <Code game={game} code={best} /> : "Another guess"}{" "}
      {slight ? `${proven ? "is" : "seems"} barely better.` : `saves ${amount} guesses.`}
    </>
  );
}

function Grade({ game, turn }: { game: Game; turn: GradedTurn }) {
  const usual = turn.expected_remaining.toLocaleString("en", { maximumFractionDigits: 1 });
  const warnings = [!turn.legal && "This guess was not allowed.", turn.ignored_clue, turn.warning];
  return (
    <li class="grade">
      <TurnPicture game={game} turn={turn} />
      <dl>
        <Bar name="Skill" score={turn.skill} />
        <Bar name="Luck" score={turn.luck} />
      </dl>
      <p class="muted">
        From {counted(turn.before, games[game.name].noun)} to {grouped(turn.remaining)}; {usual} on
        average. {turn.legal && <Comparison game={game} turn={turn} />}
      </p>
      {warnings.some(Boolean) && <p class="warning">{warnings.filter(Boolean).join(" ")}</p>}
    </li>
  );
}

interface GradesProps {
  game: Game;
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
          Skill is 99 for a best guess. Luck is 50, the notch, for feedback as kind as usual.{" "}
          {turns.some(({ warning }) => warning) && lossCounts}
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
