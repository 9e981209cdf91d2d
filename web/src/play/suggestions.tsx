import { gameRequest, type Position } from "../engine/game";
import type { Suggestion } from "../engine/protocol";
import { useReport } from "../engine/use-report";
import type { GameName } from "../state/schema";
import { Announcement, Card, Problem } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { Icon, IconButton } from "../ui/icon";
import { once } from "../ui/once";
import { Code } from "../ui/pieces";
import { percent, sentence } from "../ui/text";
import { addRow, ban } from "./moves";

const isRisky = ({ risk }: Suggestion) => risk >= 0.005;

function SuggestionRow({ game, suggestion }: { game: GameName; suggestion: Suggestion }) {
  const { guess, expected_guesses, probability, risk, proven } = suggestion;
  return (
    <tr>
      <th scope="row">
        <button class="play" aria-label={`Play ${guess}`} onClick={once(() => addRow({ guess }))}>
          <Code game={game} code={guess} />
        </button>
        {isRisky(suggestion) && <span class="badge">{percent(risk)} risk</span>}
      </th>
      <td class="cost">
        {proven && (
          <span class="proven" role="img" aria-label="proven">
            <Icon name="check" />
          </span>
        )}
        {expected_guesses.toFixed(2)}
      </td>
      <td>{percent(probability)}</td>
      {game === "wordle" && (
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
              <th scope="col">Guesses to win</th>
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
              <SuggestionRow game={position.name} suggestion={suggestion} />
            ))}
          </tbody>
        </table>
      )}
      {best?.proven && (
        <small>
          <span class="proven">
            <Icon name="check" />
          </span>{" "}
          Proven by an exhaustive search
        </small>
      )}
      {report?.suggestions.some(isRisky) && (
        <small>Risk is the chance of running out of guesses.</small>
      )}
      {best?.reason && <p class="muted">{sentence(best.reason)}</p>}
      <Conditions game={position} />
      <Announcement text={best && !busy ? `Best guess: ${best.guess}` : ""} />
    </Card>
  );
}
