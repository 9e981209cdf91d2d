import type { Rules } from "../engine/protocol";
import type { GameName, Options } from "../state/schema";
import { board, state } from "../state/store";
import { Disclosure, Notes } from "../ui/card";
import { numbered, Select, Toggle } from "../ui/fields";
import { Icon } from "../ui/icon";
import { ListField } from "../ui/list-field";
import { counted, range } from "../ui/text";
import { changeOptions, restartWith } from "./moves";

const hasTiles = (game: GameName) => game === "wordle" || game === "nerdle";
const lengths = (game: GameName) =>
  game === "wordle" ? range(3, 10) : game === "nerdle" ? [6, 8] : range(2, 7);

type Choices<Value> = (readonly [Value | undefined, string])[];

function Choices({ rules }: { rules: Rules | undefined }) {
  const { game } = state.value;
  const { options } = board.value;
  const modes: Choices<Options["mode"]> = [
    [undefined, "Any"],
    ...(hasTiles(game) ? [["hard", "Hard mode"] as const] : []),
    ["consistent", "Must fit every clue"],
  ];
  const usual = [undefined, "Usual"] as const;
  const limits: Choices<number> = [usual, [0, "None"], ...numbered(range(3, 13))];
  const repeats: Choices<boolean> = [usual, [true, "Allowed"], [false, "Not allowed"]];
  return (
    <div class="field-grid">
      <Select
        label="Legal guesses"
        value={options.mode}
        choices={modes}
        onChange={(mode) => changeOptions({ mode })}
      />
      <Select
        label="Length"
        value={options.length ?? rules?.length}
        choices={rules ? numbered(lengths(game)) : [usual, ...numbered(lengths(game))]}
        onChange={(length) => restartWith({ length })}
      />
      {hasTiles(game) ? (
        <Select
          label="Boards"
          value={options.boards ?? 1}
          choices={numbered([1, 2, 3, 4, 8, 16])}
          onChange={(boards) => restartWith({ boards })}
        />
      ) : (
        <Select
          label="Repeats"
          value={options.repeats}
          choices={repeats}
          onChange={(value) => changeOptions({ repeats: value })}
        />
      )}
      {game === "mastermind" && (
        <Select
          label="Colours"
          value={options.colors}
          choices={[usual, ...numbered(range(2, 10))]}
          onChange={(colors) => restartWith({ colors })}
        />
      )}
      <Select
        label="Guess limit"
        value={options.limit}
        choices={limits}
        onChange={(limit) => changeOptions({ limit })}
      />
    </div>
  );
}

function Banned({ words }: { words: string[] }) {
  return (
    <div class="chips">
      {words.map((word) => (
        <button
          class="chip"
          aria-label={`Allow ${word} again`}
          onClick={() => changeOptions({ banned: words.filter((other) => other !== word) })}
        >
          <s class="code">{word}</s>
          <Icon name="close" />
        </button>
      ))}
    </div>
  );
}

/** What differs from the usual game, so that no option is in force unseen. */
export function describeOptions({
  mode,
  boards = 1,
  answers,
  guesses,
  banned = [],
}: Options): string[] {
  return [
    mode === "hard" && "hard mode",
    mode === "consistent" && "guesses fit every clue",
    boards > 1 && counted(boards, "board"),
    (answers ?? guesses) !== undefined && "your own list",
    banned.length > 0 && `${banned.length} banned`,
  ].filter((phrase) => phrase !== false);
}

export function GameOptions({ rules }: { rules: Rules | undefined }) {
  const { game } = state.value;
  const { options } = board.value;
  return (
    <Disclosure title={["Options", ...describeOptions(options)].join(" · ")}>
      <Choices rules={rules} />
      {game === "number" && (
        <Toggle
          label="The secret may start with 0"
          value={options.zero ?? false}
          onChange={(zero) => changeOptions({ zero })}
        />
      )}
      {game === "wordle" && (
        <>
          <ListField
            label="Possible answers"
            fallback="Built-in English"
            name={options.answers}
            onChange={(answers) => changeOptions({ answers })}
          />
          <ListField
            label="Allowed guesses"
            fallback="No separate list"
            name={options.guesses}
            onChange={(guesses) => changeOptions({ guesses })}
          />
          <small>A list has a word a line, in any language. It stays on this device.</small>
          <Toggle
            label="Ignore accents"
            value={options.fold ?? false}
            onChange={(fold) => changeOptions({ fold })}
          />
        </>
      )}
      {options.banned?.length ? <Banned words={options.banned} /> : null}
      <Notes notes={rules?.notes} />
    </Disclosure>
  );
}
