import { useEffect, useRef, useState } from "preact/hooks";
import type { Replay, Rules } from "../engine/protocol";
import type { Turn } from "../state/schema";
import { board, state, update, withBoard } from "../state/store";
import { IconButton } from "../ui/icon";
import { TileMark } from "../ui/pieces";
import { sentence } from "../ui/text";
import { PegFeedback, pegLabels, TileFeedback } from "./feedback";
import { GuessForm } from "./guess-form";
import { addTurn, changeTurn, removeTurn } from "./moves";

interface BoardProps {
  rules: Rules;
  replay: Replay | undefined;
}

function Row({ rules, replay, turn, index }: BoardProps & { turn: Turn; index: number }) {
  const [edit, setEdit] = useState<string>();
  const row = useRef<HTMLLIElement>(null);
  const replayed = replay?.turns[index];
  const Feedback = rules.tiles ? TileFeedback : PegFeedback;
  const remark =
    replay?.won && !replayed ? "Not counted: the game was won before this." : replayed?.refusal;

  // The focused control is about to go, and a keyboard should not be sent back to the top.
  const closeEditor = () => {
    setEdit(undefined);
    row.current?.focus();
  };
  const remove = () => {
    row.current?.closest<HTMLElement>(".board")?.focus();
    removeTurn(index);
  };

  return (
    <li ref={row} class="row" tabindex={-1} aria-label={`Turn ${index + 1}: ${turn.guess}`}>
      {edit === undefined ? (
        <div class="row-main">
          <Feedback
            game={state.value.game}
            rules={rules}
            turn={turn}
            counted={replayed?.feedback}
            onChange={(feedback) => changeTurn(index, { feedback })}
          />
          <div class="row-actions">
            <IconButton
              icon="edit"
              label={`Edit turn ${index + 1}`}
              onClick={() => setEdit(turn.guess)}
            />
            <IconButton icon="close" label={`Remove turn ${index + 1}`} onClick={remove} />
          </div>
        </div>
      ) : (
        <GuessForm
          rules={rules}
          label={`Guess of turn ${index + 1}`}
          action="Save"
          text={edit}
          onInput={setEdit}
          onCancel={closeEditor}
          onGuess={(spelled) => {
            changeTurn(index, spelled);
            closeEditor();
          }}
        />
      )}
      {remark && <small>{sentence(remark)}</small>}
    </li>
  );
}

function Legend() {
  const labels = pegLabels[state.value.game];
  if (labels) {
    return (
      <p class="legend">
        <span>
          <b>{labels[0]}</b> right place
        </span>
        <span>
          <b>{labels[1]}</b> elsewhere
        </span>
      </p>
    );
  }
  const meanings = { b: "absent", y: "elsewhere", g: "right place" };
  return (
    <p class="legend">
      {Object.entries(meanings).map(([color, meaning]) => (
        <span>
          <span class={`swatch tile-${color}`}>
            <TileMark color={color} />
          </span>
          {meaning}
        </span>
      ))}
    </p>
  );
}

/** Brings a new row into view, and puts away a phone's keyboard, which would hide the hints. */
function useNewRowFocus(rows: number) {
  const list = useRef<HTMLOListElement>(null);
  const before = useRef(rows);
  useEffect(() => {
    const from = document.activeElement;
    const typing = from instanceof HTMLInputElement && matchMedia("(pointer: fine)").matches;
    const row = list.current?.lastElementChild;
    if (rows > before.current && !typing && !from?.closest("header") && row instanceof HTMLElement)
      row.focus();
    before.current = rows;
  }, [rows]);
  return list;
}

export function Board({ rules, replay }: BoardProps) {
  const { turns, draft } = board.value;
  const list = useNewRowFocus(turns.length);
  return (
    <div class="board stack" tabindex={-1}>
      {turns.length === 0 ? (
        <p class="muted">
          Enter the guess that you played, or pick one of the best. Then{" "}
          {rules.tiles
            ? "tap its tiles until the colours match your game"
            : "set the two counts that it got"}
          .
        </p>
      ) : (
        <ol ref={list} class="rows" aria-label="Turns">
          {turns.map((turn, index) => (
            <Row
              key={`${index} ${turns.length}`}
              rules={rules}
              replay={replay}
              turn={turn}
              index={index}
            />
          ))}
        </ol>
      )}
      <GuessForm
        rules={rules}
        label="Next guess"
        action="Add"
        text={draft}
        onInput={(text) => update(withBoard({ draft: text }))}
        onGuess={({ guess, feedback }) => addTurn(rules, guess, feedback)}
      />
      <Legend />
    </div>
  );
}
