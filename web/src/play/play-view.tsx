import { useState } from "preact/hooks";
import type { Rules } from "../engine/protocol";
import { useReport } from "../engine/use-report";
import { gameNames } from "../state/schema";
import { board, move, openGame, position, state } from "../state/store";
import { Announcement, Card, Problem } from "../ui/card";
import { Segments } from "../ui/fields";
import { counted, games } from "../ui/text";
import { Board } from "./board";
import { Candidates, WhyNot } from "./candidates";
import { clearBoard } from "./moves";
import { GameOptions } from "./options";
import { Repairs } from "./repairs";
import { Suggestions } from "./suggestions";

/** State that falls back to its first value whenever the position changes. */
function usePositionState<Value>(first: Value): [Value, (value: Value) => void] {
  const key = JSON.stringify(position.value);
  const [held, setHeld] = useState({ key, value: first });
  return [held.key === key ? held.value : first, (value) => setHeld({ key, value })];
}

function Advice({ rules }: { rules: Rules }) {
  const { game, display } = state.value;
  const [limit, setLimit] = usePositionState(rules.boards > 1 ? 12 : 24);
  const [guessesRevealed, revealGuesses] = usePositionState(false);
  const [secretsRevealed, revealSecrets] = usePositionState(false);
  const { report: filter, error, busy } = useReport("filter", { ...position.value, limit });
  if (!filter) return <Problem text={error} />;
  const left = `${counted(filter.remaining, games[game].noun)} left`;
  return (
    <>
      <Announcement text={filter.repairs ? "Nothing fits" : left} />
      {filter.repairs ? (
        <Repairs filter={filter} busy={busy} />
      ) : (
        <>
          {display.spoilerFree && !guessesRevealed ? (
            <Card title="Best guesses" aside={<small>Spoiler-free</small>}>
              <button class="button" onClick={() => revealGuesses(true)}>
                Reveal the best guesses
              </button>
            </Card>
          ) : (
            <Suggestions rules={rules} left={left} />
          )}
          <Candidates
            rules={rules}
            filter={filter}
            busy={busy}
            hidden={display.spoilerFree && !secretsRevealed}
            onMore={() => setLimit(limit * 4)}
            onReveal={() => revealSecrets(true)}
          />
        </>
      )}
      {board.value.turns.length > 0 && <WhyNot rules={rules} />}
    </>
  );
}

function Won({ guesses }: { guesses: number }) {
  const title = `Solved in ${counted(guesses, "guess")}`;
  const openReview = () => move({ view: "review", review: { text: "", guesses: "", secret: "" } });
  return (
    <Card title={title}>
      <Announcement text={title} />
      <p class="muted">See how much of it was skill, and how much was luck.</p>
      <button class="button primary" onClick={openReview}>
        Review this game
      </button>
    </Card>
  );
}

function Game() {
  const { game, turns } = position.value;
  const { report: rules, error } = useReport("rules", { game });
  const replay = useReport("replay", rules && position.value);
  const played = replay.report?.turns.length ?? turns.length;
  return (
    <div class="columns">
      <Card
        title={games[game.name].title}
        aside={
          turns.length > 0 && (
            <>
              <small>
                {rules?.limit ? `${played} of ${rules.limit} guesses` : counted(played, "guess")}
              </small>
              <button class="button quiet" onClick={clearBoard}>
                New game
              </button>
            </>
          )
        }
      >
        {rules && <Board rules={rules} replay={replay.report} />}
        {!rules && !error && <p class="muted">Loading the solver…</p>}
        <Problem text={error ?? replay.error} />
        <GameOptions rules={rules} />
      </Card>
      <div class="stack">
        {rules &&
          replay.report &&
          (replay.report.won ? <Won guesses={played} /> : <Advice rules={rules} />)}
      </div>
    </div>
  );
}

export function PlayView() {
  const { game } = state.value;
  const choices = gameNames
    .filter((name) => name !== "wordle")
    .map((name) => [name, games[name].title] as const);
  return (
    <>
      {game !== "wordle" && (
        <Segments label="Game" value={game} choices={choices} onChange={openGame} />
      )}
      <Game key={game} />
    </>
  );
}
