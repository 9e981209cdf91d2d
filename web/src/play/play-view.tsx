import { usePlayed } from "../engine/game";
import { board } from "../state/board";
import { hasPast } from "../state/past";
import { gameId, place, stayWith } from "../state/place";
import { gameNames } from "../state/schema";
import { Card, Disclosure, Problem } from "../ui/card";
import { Segments } from "../ui/fields";
import { once } from "../ui/once";
import { TurnList } from "../ui/pieces";
import { counted, games } from "../ui/text";
import { Advice } from "./advice";
import { Board } from "./board";
import { changeOptions, newGame } from "./moves";
import { OpenerField } from "./opener";
import { GameOptions, optionsTitle } from "./options";
import { PastAnswers } from "./past-answers";
import { SavedGames } from "./saved-games";

function Game() {
  const name = place.value.game;
  const { options, rows } = board.value;
  const { game, played, problem, busy } = usePlayed(name, board.value);
  const limit = game?.rules.max_guesses;
  const made = played?.replay.won ? played.replay.turns.length : rows.length;
  const chosen = { name, options, rules: game?.rules, past: game?.past };
  return (
    <div class="columns">
      <Card
        title={games[name].title}
        busy={busy}
        aside={
          rows.length > 0 && (
            <>
              <small>
                {limit && made <= limit ? `${made} of ${limit}` : counted(made, "guess")}
              </small>
              <button class="button quiet" onClick={once(newGame)}>
                New game
              </button>
            </>
          )
        }
      >
        {game && <Board key={gameId.value} game={game} played={played} />}
        {!game && rows.length > 0 && <TurnList game={chosen} turns={rows} label="Turns so far" />}
        {!game && !problem && <p class="muted">Loading the solver…</p>}
        <Problem text={problem} />
        <Disclosure title={optionsTitle(chosen)}>
          <GameOptions game={chosen} onChange={(changes) => void changeOptions(changes)}>
            {name === "wordle" && <OpenerField game={chosen} />}
            {hasPast(name, options) && <PastAnswers game={chosen} />}
          </GameOptions>
        </Disclosure>
      </Card>
      <div class="stack">
        {played && <Advice played={played} busy={busy} />}
        <SavedGames key={gameId.value} />
      </div>
    </div>
  );
}

export function PlayView() {
  const { game } = place.value;
  const choices = gameNames
    .filter((name) => name !== "wordle")
    .map((name) => [name, games[name].title] as const);
  return (
    <>
      {game !== "wordle" && (
        <Segments
          label="Game"
          value={game}
          choices={choices}
          onChange={(name) => stayWith({ game: name })}
        />
      )}
      <Game key={game} />
    </>
  );
}
