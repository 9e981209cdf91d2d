/** What stands beside the board: hints, a row's wait for its feedback, or the end of the game. */
import { useState } from "preact/hooks";
import { gameRequest, type Played, type Position } from "../engine/game";
import { useReport } from "../engine/use-report";
import { goTo } from "../state/place";
import { keyOf } from "../state/schema";
import { Announcement, Card, Problem } from "../ui/card";
import { once } from "../ui/once";
import { reveal } from "../ui/reveal";
import { counted, games } from "../ui/text";
import { Candidates, WhyNot } from "./candidates";
import { acceptRepair, changeOptions, newGame } from "./moves";
import { Repairs } from "./repairs";
import { Suggestions } from "./suggestions";

function Hints({ position, left }: { position: Position; left: string }) {
  const { shown, show } = reveal("guesses", position);
  if (shown) return <Suggestions position={position} left={left} />;
  return (
    <Card title="Best guesses" aside={<small>Spoiler-free</small>}>
      <button class="button" onClick={once(show)}>
        Reveal the best guesses
      </button>
    </Card>
  );
}

function Remaining({ position, over }: { position: Position; over: boolean }) {
  const key = keyOf(position);
  const [longer, setLonger] = useState({ key, times: 1 });
  const times = longer.key === key ? longer.times : 1;
  const limit = (position.rules.boards > 1 ? 12 : 24) * times;
  const { shown, show } = reveal("secrets", position);
  const request = gameRequest("filter", position, { options: { limit }, revealed: shown });
  const { report: filter, about = position, error, busy } = useReport(request, position);
  if (!filter)
    return (
      <div aria-busy={busy}>
        <Problem error={error} about={position} />
      </div>
    );
  const left = `${counted(filter.remaining, games[position.name].noun)} left`;
  return (
    <>
      <Announcement text={filter.repairs ? "Nothing fits" : left} />
      {filter.repairs ? (
        <Repairs position={about} diagnosis={filter} busy={busy} onRepair={acceptRepair} />
      ) : (
        <>
          {!over && <Hints position={about} left={left} />}
          <Candidates
            {...{ position: about, filter, busy }}
            playable={!over}
            onMore={() => setLonger({ key, times: times * 4 })}
            onReveal={shown ? undefined : show}
          />
        </>
      )}
    </>
  );
}

function Ending({ played: { ending, position, replay } }: { played: Played }) {
  const guesses = counted(position.turns.length, "guess");
  const title = ending === "won" ? `Solved in ${guesses}` : "The game is lost";
  const lost = replay.won
    ? `It took ${guesses}, and the limit is ${position.rules.max_guesses ?? ""}.`
    : "No guess is left.";
  return (
    <Card title={title}>
      <Announcement text={title} />
      <p class="muted">
        {ending === "lost" && lost} A review shows how much of it was skill, and how much was luck.
      </p>
      <div class="actions">
        <button
          class="button primary"
          onClick={once(() => goTo({ view: "review", reviewOf: "board" }))}
        >
          Review this game
        </button>
        <button class="button" onClick={once(newGame)}>
          Play again
        </button>
        {!replay.won && (
          <button class="button" onClick={once(() => void changeOptions({ limit: 0 }))}>
            Go on without a limit
          </button>
        )}
      </div>
    </Card>
  );
}

export function Advice({ played }: { played: Played }) {
  const { position, replay, ending, waiting } = played;
  if (waiting) {
    const title = `Turn ${waiting} needs its ${position.rules.tiles ? "colours" : "counts"}`;
    return (
      <Card title={title}>
        <Announcement text={title} />
        <p class="muted">
          {position.rules.tiles ? "Tap its tiles until they match" : "Set them to match"} your game.
          The next hints follow from that.
        </p>
      </Card>
    );
  }
  return (
    <>
      {ending && <Ending played={played} />}
      {!replay.won && <Remaining position={position} over={ending !== undefined} />}
      {!replay.won && position.turns.length > 0 && <WhyNot position={position} />}
    </>
  );
}
