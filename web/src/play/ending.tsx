import { ofWords } from "../engine/catalogue";
import { isPractice, type Played } from "../ask/game";
import { Overall } from "./overall";
import { useBoardReview } from "./use-review";
import { board, editBoard } from "../state/board";
import { hasPast } from "../state/past";
import { goTo } from "../state/place";
import { Announcement, Card, Problem } from "../ui/card";
import { TextField } from "../ui/fields";
import { LookUp } from "../ui/look-up";
import { once } from "../ui/once";
import { Code } from "../ui/pieces";
import { counted } from "../ask/text";
import { changeOptions, newGame, showSecret } from "./moves";

/** On request only, since the player may go on without a limit. */
function HostsSecret({ game }: { game: Played["position"] }) {
  const { secret } = board.value;
  return secret === "" ? (
    <button class="button" onClick={once(() => void showSecret())}>
      Show the secret
    </button>
  ) : (
    <p role="status">
      The secret was <Code game={game} code={secret} />.
    </p>
  );
}

export function Ending({ played, busy }: { played: Played; busy: boolean }) {
  const { ending, position, replay } = played;
  const graded = useBoardReview(played, busy);
  const guesses = counted(position.turns.length, "guess");
  const title = ending === "won" ? `Solved in ${guesses}` : "The game is lost";
  const lost = replay.won
    ? `It took ${guesses}, and the limit is ${position.rules.max_guesses ?? ""}.`
    : "No guess is left.";
  const oneWord = hasPast(position.name, position.options);
  return (
    <Card title={title}>
      <Announcement text={title} />
      {ending === "lost" && <p class="muted">{lost}</p>}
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
      {isPractice(position) && !replay.won && <HostsSecret game={position} />}
      {oneWord && !replay.won && (
        <TextField
          label="What was the answer?"
          help="It joins your past answers, and the review."
          value={board.value.secret}
          onChange={(secret) => editBoard({ secret })}
        />
      )}
      <Problem error={graded.busy ? undefined : graded.error} about={position} />
      <div class="stack" aria-busy={graded.busy}>
        {graded.busy ? (
          <p class="muted">Grading your guesses…</p>
        ) : (
          graded.report && <Overall review={graded.report} />
        )}
      </div>
      {ofWords(position.name) && position.rules.boards === 1 && replay.won && (
        <div class="chips">
          <LookUp word={position.turns.at(-1)?.guess ?? ""} />
        </div>
      )}
    </Card>
  );
}
