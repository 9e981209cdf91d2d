import { lacksTarget, type Game, type Played } from "../ask/game";
import { board } from "../state/board";
import { goTo, place, stayWith } from "../state/place";
import { Conditions } from "../ui/conditions";
import { GameSelect } from "../ui/game-select";
import { once } from "../ui/once";
import { TurnList } from "../ui/pieces";
import { counted } from "../ask/text";

/** The board, for a view that works from it. */
export function BoardSummary({ game, played }: { game?: Game; played?: Played }) {
  const name = place.value.game;
  const { rows, options } = board.value;
  const turns = played?.position.turns ?? rows;
  return (
    <>
      <GameSelect value={name} onChange={(chosen) => stayWith({ game: chosen })} />
      <div class="inset stack">
        <div class="card-head">
          <h3>
            {turns.length === 0 ? "From the start" : `After ${counted(turns.length, "turn")}`}
          </h3>
          <button type="button" class="button quiet" onClick={once(() => goTo({ view: "play" }))}>
            Change
          </button>
        </div>
        {turns.length > 0 && (
          <TurnList game={{ name, options }} turns={turns} label="Turns so far" />
        )}
        {played?.waiting && (
          <small>Turn {played.waiting} has no feedback yet, so it is left out.</small>
        )}
        {lacksTarget({ name, options }) && <small>Tap Change, and set the target.</small>}
        <Conditions game={game ?? { name, options }} />
      </div>
    </>
  );
}
