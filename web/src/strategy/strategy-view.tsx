import type { Progress } from "../engine/protocol";
import { describeOptions } from "../play/options";
import { board, openView, state, updateSection } from "../state/store";
import { Card, Problem } from "../ui/card";
import { Select, TextField } from "../ui/fields";
import { GameSelect } from "../ui/game-select";
import { Code, TurnList } from "../ui/pieces";
import { counted, grouped } from "../ui/text";
import { Result } from "./result";
import { failure, running, runningElsewhere, solution, solve, stop } from "./solver";

function StartingPosition() {
  const { game } = state.value;
  const { turns, options } = board.value;
  const start = turns.length === 0 ? "From the start" : `After ${counted(turns.length, "turn")}`;
  return (
    <div class="inset stack">
      <div class="card-head">
        <h3>{[start, ...describeOptions(options)].join(" · ")}</h3>
        <button
          type="button"
          class="button quiet"
          onClick={() => openView(game === "wordle" ? "wordle" : "numbers")}
        >
          Change
        </button>
      </div>
      {turns.length > 0 && <TurnList game={game} turns={turns} label="Turns so far" />}
    </div>
  );
}

function SolveForm() {
  const { objective, quick, first } = state.value.strategy;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    if (running.value) stop();
    else void solve();
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      <fieldset class="stack" disabled={running.value !== undefined}>
        <GameSelect />
        <StartingPosition />
        <div class="field-grid">
          <Select
            label="Lowest"
            value={objective}
            choices={
              [
                ["average", "Average"],
                ["worst", "Worst case"],
              ] as const
            }
            onChange={(value) => updateSection("strategy", { objective: value })}
          />
          <Select
            label="Search"
            value={quick}
            choices={[
              [false, "Exact"],
              [true, "Quick"],
            ]}
            onChange={(value) => updateSection("strategy", { quick: value })}
          />
        </div>
        <TextField
          label="Next guess"
          placeholder="Let Deduce choose"
          value={first}
          onChange={(value) => updateSection("strategy", { first: value })}
        />
      </fieldset>
      <button class="button primary">{running.value ? "Stop and keep the best" : "Solve"}</button>
      {runningElsewhere.value && (
        <button type="button" class="button" onClick={stop}>
          Stop solving the earlier position
        </button>
      )}
    </form>
  );
}

function Solving({ progress }: { progress: Progress | undefined }) {
  const best = progress?.best;
  return (
    <Card title="Solving…" aside={progress && <small>{counted(progress.nodes, "position")}</small>}>
      <progress aria-label="Share done" value={progress?.done ?? 0} />
      {best ? (
        <p>
          Best so far: <Code game={state.value.game} code={best.guess} />, with{" "}
          {grouped(best.total)} guesses in all.
        </p>
      ) : (
        <p class="muted">Looking for a first strategy.</p>
      )}
    </Card>
  );
}

function Outcome() {
  if (running.value) return <Solving progress={running.value.progress} />;
  if (solution.value) return <Result game={state.value.game} solution={solution.value} />;
  return (
    <Card title="Strategy">
      <Problem text={failure.value} />
      <p class="muted">
        A strategy says what to guess after every possible feedback. An exact search proves that
        none is better. From the start of a game that can take very long, so fix the next guess,
        search quickly, or stop when you like.
      </p>
    </Card>
  );
}

export function StrategyView() {
  return (
    <div class="columns">
      <Card title="Find the best strategy">
        <SolveForm />
      </Card>
      <div class="stack">
        <Outcome />
      </div>
    </div>
  );
}
