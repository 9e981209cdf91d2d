import { useState } from "preact/hooks";
import type { Filter, Rules, Why } from "../engine/protocol";
import { useReport } from "../engine/use-report";
import { position, state } from "../state/store";
import { Card, Problem } from "../ui/card";
import { TextField } from "../ui/fields";
import { Code } from "../ui/pieces";
import { counted, games, percent, sentence } from "../ui/text";
import { addTurn } from "./moves";

interface CandidatesProps {
  rules: Rules;
  filter: Filter;
  busy: boolean;
  hidden: boolean;
  onMore: () => void;
  onReveal: () => void;
}

function Secrets({ rules, secrets }: { rules: Rules; secrets: Filter["secrets"] }) {
  return (
    <ul class="secrets" style={{ "--length": rules.length }}>
      {secrets.map(({ secret, probability }) => (
        <li>
          <button class="chip" onClick={() => addTurn(rules, secret)}>
            <Code game={state.value.game} code={secret} /> <small>{percent(probability)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Candidates({ rules, filter, busy, hidden, onMore, onReveal }: CandidatesProps) {
  const { noun } = games[state.value.game];
  const on = (board?: number) => filter.secrets.filter((secret) => secret.board === board);
  return (
    <Card
      title={`${counted(filter.remaining, noun)} left`}
      busy={busy}
      aside={!hidden && <small>Likeliest first</small>}
    >
      {!filter.boards && !hidden && <Secrets rules={rules} secrets={on()} />}
      {filter.boards?.map(({ board, solved, remaining }) => (
        <>
          <h3>
            Board {board}: {solved ? "solved" : counted(remaining, noun)}
          </h3>
          {!solved && !hidden && <Secrets rules={rules} secrets={on(board)} />}
        </>
      ))}
      {hidden ? (
        <button class="button" onClick={onReveal}>
          Reveal the {noun}s
        </button>
      ) : (
        filter.secrets.length < filter.remaining && (
          <button class="button" onClick={onMore}>
            Show more
          </button>
        )
      )}
    </Card>
  );
}

const verdict = ({ word, fits, reason }: Why) =>
  fits ? `“${word}” still fits every turn.` : sentence(reason ?? "");

export function WhyNot({ rules }: { rules: Rules }) {
  const [text, setText] = useState("");
  const word = text.trim();
  const complete = Array.from(word).length >= rules.length;
  const { report, error } = useReport("why", complete ? { ...position.value, word } : undefined);
  return (
    <div class="card">
      <TextField
        label="Why is it ruled out?"
        placeholder={`Type any ${games[state.value.game].noun}`}
        value={text}
        onChange={setText}
      />
      <div class="stack" role="status">
        {report?.why && <p>{verdict(report.why)}</p>}
        {report?.boards?.map(({ board, why }) => (
          <p>
            <b>Board {board}:</b> {verdict(why)}
          </p>
        ))}
      </div>
      <Problem text={error} />
    </div>
  );
}
