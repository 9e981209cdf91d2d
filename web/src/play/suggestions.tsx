import { gameRequest, type Position } from "../engine/game";
import type { Suggestion } from "../engine/protocol";
import { useReport } from "../engine/use-report";
import { Announcement, Card, Problem } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { Cost, gap, lossCounts, ProvenMark } from "../ui/cost";
import { IconButton } from "../ui/icon";
import { once } from "../ui/once";
import { Code } from "../ui/pieces";
import { percent, sentence } from "../ui/text";
import { addRow, ban } from "./moves";

const isRisky = ({ risk, risk_known }: Suggestion) => risk_known && risk >= 0.005;

function SuggestionRow({ game, suggestion }: { game: Position; suggestion: Suggestion }) {
  const { guess, probability, risk } = suggestion;
  return (
    <tr>
      <th scope="row">
        <button class="play" aria-label={`Play ${guess}`} onClick={once(() => addRow({ guess }))}>
          <Code game={game} code={guess} />
        </button>
        {isRisky(suggestion) && <span class="badge">{percent(risk)} risk</span>}
      </th>
      <td class="cost">
        <Cost {...suggestion} />
      </td>
      <td>{percent(probability)}</td>
      {game.name === "wordle" && (
        <td class="ban">
          <IconButton
            icon="ban"
            label={`Ban ${guess}: my game refuses it`}
            onClick={once(() => ban(guess))}
          />
        </td>
      )}
    </tr>
  );
}

/** Says what each kind of number in the table is. */
function Key({ suggestions, limited }: { suggestions: Suggestion[]; limited: boolean }) {
  const bound = suggestions.find(({ proven, estimate }) => !proven && !estimate);
  return (
    <div class="key">
      {suggestions.some(({ proven }) => proven) && (
        <small>
          <ProvenMark /> Proven by an exhaustive search.
        </small>
      )}
      {bound && (
        <small>
          ≤ The best strategy found.{" "}
          {bound.cost > bound.lower_bound &&
            `No guess${bound === suggestions[0] ? "" : ` further down`} can beat ${bound.guess} by more than ${gap(bound.cost, bound.lower_bound)}.`}
        </small>
      )}
      {suggestions.some(({ estimate }) => estimate) && <small>≈ An estimate.</small>}
      {suggestions.some(isRisky) && (
        <small>Risk is the chance of running out of guesses. {lossCounts}</small>
      )}
      {limited && suggestions.some(({ risk_known }) => !risk_known) && (
        <small>The risk of running out of guesses is not known.</small>
      )}
    </div>
  );
}

/** The best guesses name candidates, so in spoiler-free mode this is shown only on request. */
export function Suggestions({ position, left }: { position: Position; left: string }) {
  const { report, error, busy } = useReport(gameRequest("hint", position, { revealed: true }));
  const best = report?.suggestions[0];
  return (
    <Card title="Best guesses" busy={busy} aside={<small>{busy ? "Thinking…" : left}</small>}>
      <Problem error={error} about={position} />
      {best && (
        <table class="suggestions" style={{ "--length": position.rules.length }}>
          <thead>
            <tr>
              <th scope="col">Tap to play</th>
              <th scope="col">
                {report.suggestions.some(isRisky) ? "Cost in guesses" : "Guesses to win"}
              </th>
              <th scope="col">Wins now</th>
              {position.name === "wordle" && (
                <th scope="col" class="ban">
                  <span class="unseen">Ban</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {report.suggestions.map((suggestion) => (
              <SuggestionRow game={position} suggestion={suggestion} />
            ))}
          </tbody>
        </table>
      )}
      {report && (
        <Key suggestions={report.suggestions} limited={position.rules.max_guesses !== null} />
      )}
      {best?.reason && <p class="muted">{sentence(best.reason)}</p>}
      <Conditions game={position} />
      <Announcement text={best && !busy ? `Best guess: ${best.guess}` : ""} />
    </Card>
  );
}
