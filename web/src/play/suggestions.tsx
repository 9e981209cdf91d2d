import type { Rules, Suggestion } from "../engine/protocol";
import { useReport } from "../engine/use-report";
import { board, position, state } from "../state/store";
import { Announcement, Card, Problem } from "../ui/card";
import { Icon, IconButton } from "../ui/icon";
import { Code } from "../ui/pieces";
import { percent, sentence } from "../ui/text";
import { addTurn, changeOptions } from "./moves";

const isRisky = ({ risk }: Suggestion) => risk >= 0.005;

function SuggestionRow({ rules, suggestion }: { rules: Rules; suggestion: Suggestion }) {
  const { guess, expected_guesses, probability, risk, proven } = suggestion;
  const { game } = state.value;
  const ban = () => changeOptions({ banned: [...(board.value.options.banned ?? []), guess] });
  return (
    <tr>
      <th scope="row">
        <button class="play" aria-label={`Play ${guess}`} onClick={() => addTurn(rules, guess)}>
          <Code game={game} code={guess} />
        </button>
        {proven && (
          <span class="proven" role="img" aria-label="proven">
            <Icon name="check" />
          </span>
        )}
        {isRisky(suggestion) && <span class="badge">{percent(risk)} risk</span>}
      </th>
      <td>{expected_guesses.toFixed(2)}</td>
      <td>{percent(probability)}</td>
      {game === "wordle" && (
        <td class="ban">
          <IconButton icon="ban" label={`Ban ${guess}: my game refuses it`} onClick={ban} />
        </td>
      )}
    </tr>
  );
}

export function Suggestions({ rules, left }: { rules: Rules; left: string }) {
  const { report, error, busy } = useReport("hint", position.value);
  const best = report?.suggestions[0];
  return (
    <Card title="Best guesses" busy={busy} aside={<small>{busy ? "Thinking…" : left}</small>}>
      <Problem text={error} />
      {best && (
        <table class="suggestions">
          <thead>
            <tr>
              <th scope="col">Tap to play</th>
              <th scope="col">Guesses to win</th>
              <th scope="col">Wins now</th>
              {state.value.game === "wordle" && (
                <th scope="col" class="ban">
                  <span class="unseen">Ban</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {report.suggestions.map((suggestion) => (
              <SuggestionRow rules={rules} suggestion={suggestion} />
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
      <Announcement text={best && !busy ? `Best guess: ${best.guess}` : ""} />
    </Card>
  );
}
