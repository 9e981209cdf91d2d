import { useState } from "preact/hooks";
import { described, ofNumerals, ofWords } from "../engine/catalogue";
import { gameRequest, type Position } from "../ask/game";
import type { Filter, Why } from "../engine/protocol";
import { isWhole } from "../engine/tiles";
import { useReport } from "../ask/use-report";
import { Card, Problem } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { TextField } from "../ui/fields";
import { dictionaryLink, LookUp } from "../ui/look-up";
import { once } from "../ui/once";
import { Code } from "../ui/pieces";
import { RevealButton } from "../ui/reveal-button";
import { counted, percent, sentence } from "../ask/text";
import { play } from "./moves";

interface CandidatesProps {
  position: Position;
  filter: Filter;
  busy: boolean;
  /** A tap plays the word, or once the game is over, looks it up. */
  playable: boolean;
  onMore: () => void;
  /** Given while the names are withheld. */
  onReveal?: () => void;
}

function Secret({
  game,
  secret,
  probability,
}: {
  game: Position;
  secret: string;
  probability: number;
}) {
  return (
    <>
      <Code game={game} code={secret} /> <small>{percent(probability)}</small>
    </>
  );
}

export function Candidates({
  position,
  filter,
  busy,
  playable,
  onMore,
  onReveal,
}: CandidatesProps) {
  const { name, rules } = position;
  const { noun } = described(name);
  const { secrets = [], boards, remaining } = filter;
  const listOn = (board?: number) =>
    !onReveal && (
      <ul class="secrets" style={{ "--length": rules.length }}>
        {secrets
          .filter((item) => item.board === board && !item.offensive)
          .map((item) => (
            <li>
              {playable ? (
                <button class="chip" onClick={once(() => play(item.secret))}>
                  <Secret game={position} {...item} />
                </button>
              ) : (
                <a class="chip" {...(ofWords(name) && dictionaryLink(item.secret))}>
                  <Secret game={position} {...item} />
                </a>
              )}
            </li>
          ))}
      </ul>
    );
  return (
    <Card
      title={`${counted(remaining, noun)} left`}
      busy={busy}
      aside={!onReveal && <small>Likeliest first</small>}
    >
      {boards?.map(({ board, solved, remaining }) => (
        <>
          <h3>
            Board {board}: {solved ? "solved" : counted(remaining, noun)}
          </h3>
          {!solved && listOn(board)}
        </>
      )) ?? listOn()}
      {!onReveal && secrets.some(({ offensive }) => offensive) && (
        <small>Slurs and obscenities fit too, and are not shown.</small>
      )}
      {onReveal ? (
        <RevealButton position={position} label={`Reveal the ${noun}s`} onClick={onReveal} />
      ) : (
        secrets.length < remaining && (
          <button class="button" onClick={once(onMore)}>
            Show more
          </button>
        )
      )}
      <Conditions game={position} />
    </Card>
  );
}

const verdict = ({ word, fits, reason_details }: Why) =>
  fits ? `“${word}” still fits every turn.` : reason_details && sentence(reason_details);

export function WhyNot({ position }: { position: Position }) {
  const [text, setText] = useState("");
  const why = text.replace(/\s/g, "");
  const { report, error } = useReport(
    isWhole(position, why) ? gameRequest("filter", position, { options: { why } }) : undefined,
  );
  return (
    <div class="card">
      <TextField
        label="Why is it ruled out?"
        placeholder={`Type any ${described(position.name).noun}`}
        digits={ofNumerals(position.name)}
        value={text}
        onChange={setText}
      />
      <div class="stack" role="status">
        {report?.why && <p>{verdict(report.why)}</p>}
        {report?.boards?.map(
          ({ board, why }) =>
            why && (
              <p>
                <b>Board {board}:</b> {verdict(why)}
              </p>
            ),
        )}
      </div>
      {report?.why && ofWords(position.name) && (
        <div class="chips">
          <LookUp word={report.why.word} />
        </div>
      )}
      <Problem error={error} about={position} />
    </div>
  );
}
