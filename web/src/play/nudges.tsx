import { useState } from "preact/hooks";
import { described } from "../engine/catalogue";
import { gameRequest, type Position } from "../ask/game";
import { useReport } from "../ask/use-report";
import { Card, Problem } from "../ui/card";
import { RevealButton, WarnedButton } from "../ui/reveal-button";

interface NudgesProps {
  position: Position;
  onReveal: () => void;
}

/** Help by degrees, in place of the best guesses. Each position starts with none. */
export function Nudges({ position, onReveal }: NudgesProps) {
  const [level, setLevel] = useState(0);
  const request = level > 0 ? gameRequest("nudge", position, { options: { level } }) : undefined;
  const { report, error, busy } = useReport(request);
  const { symbol } = described(position.name);
  const next = ["Give me a nudge", "What should I test?", `Tell me one ${symbol}`][level];
  const completes = level === 2 && report?.gives_away;
  return (
    <Card title="Nudges" busy={busy} aside={<small>Spoiler-free</small>}>
      <Problem error={error} about={position} />
      <div class="stack" role="status">
        {report?.nudges.map((nudge) => (
          <p>{nudge}</p>
        ))}
      </div>
      {next && (
        <WarnedButton
          label={next}
          disabled={busy}
          warning={completes ? `One more ${symbol} is as good as the answer.` : undefined}
          onClick={() => setLevel(level + 1)}
        />
      )}
      <RevealButton position={position} label="Reveal the best guesses" onClick={onReveal} />
    </Card>
  );
}
