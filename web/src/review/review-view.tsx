import type { Fields } from "../engine/protocol";
import { useReport } from "../engine/use-report";
import { position, state, updateSection } from "../state/store";
import { Card, Problem } from "../ui/card";
import { TextField } from "../ui/fields";
import { GameSelect } from "../ui/game-select";
import { splitWords } from "../ui/text";
import { Grades } from "./grades";

/** The typed game if there is one, or else the one on the board. */
function requestedReview(): Fields<"review"> | undefined {
  const { text, guesses, secret } = state.value.review;
  const { game, turns } = position.value;
  const secrets = splitWords(secret);
  if ((text + guesses).trim() !== "") {
    return { game, secrets, text: text.trim() && text, guesses: splitWords(guesses) };
  }
  return turns.length > 0 ? { game, secrets, turns } : undefined;
}

export function ReviewView() {
  const { review, game } = state.value;
  const request = requestedReview();
  const { report, error, busy } = useReport("review", request);
  const bound = (key: keyof typeof review) => ({
    value: review[key],
    onChange: (value: string) => updateSection("review", { [key]: value }),
  });
  return (
    <div class="columns">
      <Card title="Review a game">
        <GameSelect />
        <TextField
          label="Guesses"
          placeholder={game === "wordle" ? "crane moist tipsy" : "In order, with spaces between"}
          help="Left empty, this reviews the game on your board."
          {...bound("guesses")}
        />
        <TextField
          rows={3}
          label="Share text"
          placeholder="Paste the coloured squares"
          help="Optional. A turn a line works too, with its feedback after a colon."
          {...bound("text")}
        />
        <TextField
          label="Secret"
          placeholder="The last guess"
          help="Needed only if you did not find it."
          {...bound("secret")}
        />
      </Card>
      <div class="stack">
        {report?.turns.length ? (
          <Grades game={game} review={report} busy={busy} />
        ) : (
          <Card title="Skill and luck" busy={busy}>
            <Problem text={error} />
            {!error && (
              <p class="muted">
                {busy
                  ? "Grading…"
                  : "Each turn gets two scores from 0 to 99: skill, for how close the guess came to the best one, and luck, for how kind the feedback was."}
              </p>
            )}
          </Card>
        )}
      </div>
    </div>
  );
}
