import { useState } from "preact/hooks";
import { ofWords } from "../engine/catalogue";
import { gameRequest, vocabularyOf, type Position } from "../ask/game";
import { useReport } from "../ask/use-report";
import { ScoreBar } from "../ui/bars";
import { Problem } from "../ui/card";
import { once } from "../ui/once";
import { Verdict } from "../ui/pieces";

/** Grades the guess that is being typed, before it is played. It names no other word. */
export function RateWord({ position, guess }: { position: Position; guess: string }) {
  const [asked, setAsked] = useState(false);
  const options = { guess: [guess], vocabulary: vocabularyOf(position) };
  const { report, error, busy } = useReport(
    asked ? gameRequest("rate", position, { options }) : undefined,
  );
  const rating = busy ? undefined : report?.ratings[0];
  return (
    <>
      {!asked && (
        <button class="button" onClick={once(() => setAsked(true))}>
          Rate my {ofWords(position.name) ? "word" : "guess"}
        </button>
      )}
      <div class={asked ? "inset stack" : "stack"} role="status" aria-busy={busy}>
        {busy && <p class="muted">Thinking…</p>}
        {rating && (
          <>
            <dl>
              <ScoreBar name="Skill" score={rating.skill} />
            </dl>
            <Verdict game={position} guesses={[rating.guess]} text={rating.verdict} />
          </>
        )}
        {!busy && <Problem error={error} about={position} />}
      </div>
    </>
  );
}
