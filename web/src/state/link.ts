/** Links, version 1: `#v=1&view=wordle&game=wordle&turn=crane:bygbb&mode=hard`. */
import { parseState, version, type State } from "./schema";
import { move, notice, state } from "./store";

const numbers = new Set(["length", "limit", "boards", "colors", "maxWords", "minLength"]);
const flags = new Set(["fold", "repeats", "zero", "partial", "letterSets", "quick"]);

/** The parameters that belong to a view's own form. The others describe the game. */
const formOf = (view: unknown) =>
  (["words", "review", "strategy"] as const).find((form) => form === view);

// `guesses` is also a game's option.
const parameterName = (form: string, field: string) =>
  form === "review" ? `review.${field}` : field;

function append(parameters: URLSearchParams, name: string, value: unknown): void {
  if (Array.isArray(value)) for (const item of value) append(parameters, name, item);
  else if (typeof value === "string") parameters.append(name, value);
  else if (typeof value === "number" || typeof value === "boolean")
    append(parameters, name, String(value));
}

export function linkTo(current: State): string {
  const { view, game } = current;
  const parameters = new URLSearchParams({ v: String(version), view });
  if (view !== "words") {
    const { options, turns } = current.boards[game];
    append(parameters, "game", game);
    for (const { guess, feedback } of turns) append(parameters, "turn", `${guess}:${feedback}`);
    for (const [name, value] of Object.entries(options)) append(parameters, name, value);
  }
  const form = formOf(view);
  if (form) {
    const defaults: Record<string, unknown> = parseState({ version })[form];
    for (const [field, value] of Object.entries(current[form])) {
      if (value !== defaults[field]) append(parameters, parameterName(form, field), value);
    }
  }
  const fragment = parameters.toString().replaceAll("%3A", ":").replaceAll("%2C", ",");
  return new URL(`#${fragment}`, location.href).href;
}

function typedValue(name: string, text: string): unknown {
  if (numbers.has(name)) return /^\d+$/.test(text) ? Number(text) : text;
  return flags.has(name) ? JSON.parse(text) : text;
}

/** The part of the state that a link replaces. Throws if the link cannot be read. */
function readLink(fragment: string, current: State): Partial<State> {
  const parameters = new URLSearchParams(fragment);
  const fields = Object.fromEntries(
    [...parameters].map(([name, text]) => [name, typedValue(name, text)]),
  );
  const turns = parameters.getAll("turn").map((turn) => {
    const [guess, feedback] = turn.split(":");
    return { guess, feedback };
  });
  const banned = parameters.has("banned") ? parameters.getAll("banned") : undefined;
  const linked = parseState({
    version: Number(fields.v),
    view: fields.view,
    game: fields.game,
    boards: { [parameters.get("game") ?? "wordle"]: { turns, options: { ...fields, banned } } },
    words: fields,
    strategy: fields,
    review: {
      text: fields["review.text"],
      guesses: fields["review.guesses"],
      secret: fields["review.secret"],
    },
  });
  const { game } = linked;
  const form = formOf(linked.view);
  if (form === "words") return { view: form, words: linked.words };
  return {
    view: form ?? (game === "wordle" ? "wordle" : "numbers"),
    game,
    numbersGame: game === "wordle" ? current.numbersGame : game,
    boards: { ...current.boards, [game]: linked.boards[game] },
    ...(form && { [form]: linked[form] }),
  };
}

/** Takes the link out of the address bar, where a reload would put it over later moves. */
export function followLink(): void {
  const fragment = location.hash.slice(1);
  if (fragment === "") return;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    move(readLink(fragment, state.value));
  } catch {
    notice.value =
      "That link is damaged or from a newer Deduce. Check that all of it was copied. Your own games are as you left them.";
  }
}
