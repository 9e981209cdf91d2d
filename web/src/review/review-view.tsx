import { useState } from "preact/hooks";
import { ofWords } from "../engine/catalogue";
import { useGame, usePlayed } from "../ask/game";
import { BoardSummary } from "../play/board-summary";
import { acceptRepair } from "../play/moves";
import { GameOptions } from "../play/options";
import { Target } from "../play/target";
import { board, editBoard } from "../state/board";
import { hasGame, reviewForm } from "../state/forms";
import { firstOptions } from "../state/games";
import { tell } from "../state/notice";
import { pastInForce } from "../state/past";
import { gameId, place, stayWith, visit } from "../state/place";
import { blank, reviewSchema, same, type Options } from "../state/schema";
import { formSteps } from "../state/undo";
import { Card, Disclosure } from "../ui/card";
import { describeGame } from "../ui/conditions";
import { Segments, TextField } from "../ui/fields";
import { GameSelect } from "../ui/game-select";
import { once } from "../ui/once";
import { splitWords } from "../ask/text";
import { HistoryView } from "./history-view";
import { Outcome } from "./outcome";
import { useBoardReview, useReview } from "../play/use-review";

const secretField = { label: "Secret", help: "Needed only if you did not find it." };

function BoardReview() {
  const { secret } = board.value;
  const { game, played, problem, busy } = usePlayed(place.value.game, board.value);
  const graded = useBoardReview(played, busy);
  return (
    <div class={board.value.rows.length > 0 ? "columns result-first" : "columns"}>
      <Card title="The game on your board">
        <BoardSummary game={game} played={played} />
        <TextField
          {...secretField}
          value={secret}
          onChange={(typed) => editBoard({ secret: typed })}
        />
      </Card>
      <div class="stack">
        <Outcome graded={graded} board={board.value} problem={problem} onRepair={acceptRepair} />
      </div>
    </div>
  );
}

function clear() {
  reviewForm.replace(blank(reviewSchema));
  tell("The review was cleared.", { label: "Put it back", go: formSteps(reviewForm).undo });
}

const changeOptions = (changes: Options) =>
  reviewForm.replace({ options: { ...reviewForm.value.options, ...changes } });

function TypedReview() {
  const form = reviewForm.value;
  const { game: name, options, text, secret } = form;
  const { game, problem, busy } = useGame(name, options);
  const chosen = { name, options, rules: game?.name === name ? game.rules : undefined };
  const guesses = splitWords(form.guesses);
  const past = pastInForce(name, options);
  const graded = useReview(
    game && hasGame(form) ? { ...game, past, guesses, text, secret } : undefined,
  );
  // A game that arrives whole is for reading. One that is being typed must stay where it is.
  const [typing, setTyping] = useState(false);
  const reading = hasGame(form) && !typing;
  const inForce = [...describeGame(chosen), ...(secret.trim() ? [`secret ${secret}`] : [])];
  return (
    <div class={reading ? "columns result-first" : "columns"}>
      <div class="stack" onFocusIn={() => reading || setTyping(true)}>
        <Card
          title="Review a game"
          aside={
            !same(form, blank(reviewSchema)) && (
              <button class="button quiet" onClick={once(clear)}>
                Clear
              </button>
            )
          }
        >
          <Target game={chosen} onChange={changeOptions} />
          <TextField
            label="Guesses"
            placeholder={ofWords(name) ? "crane moist tipsy" : "In order, with spaces between"}
            {...reviewForm.bound("guesses")}
          />
          <TextField
            rows={2}
            label="Share text"
            placeholder="Optional: paste the coloured squares"
            {...reviewForm.bound("text")}
          />
          <Disclosure title={["Options", ...inForce].join(" · ")}>
            <GameSelect
              value={name}
              onChange={(next) => reviewForm.replace({ game: next, options: firstOptions(next) })}
            />
            <TextField
              {...secretField}
              placeholder="The last guess"
              {...reviewForm.bound("secret")}
            />
            <GameOptions game={chosen} onChange={changeOptions} />
          </Disclosure>
        </Card>
      </div>
      <div class="stack">
        <Outcome graded={{ ...graded, busy: graded.busy || busy }} problem={problem} />
      </div>
    </div>
  );
}

export function ReviewView() {
  const { reviewOf } = place.value;
  return (
    <>
      <Segments
        label="What to review"
        value={reviewOf}
        choices={
          [
            ["board", "Your board"],
            ["typed", "Type or paste"],
            ["history", "History"],
          ] as const
        }
        onChange={(chosen) => stayWith({ reviewOf: chosen })}
      />
      {reviewOf === "board" && <BoardReview key={gameId.value} />}
      {reviewOf === "typed" && <TypedReview key={visit.value} />}
      {reviewOf === "history" && <HistoryView />}
    </>
  );
}
