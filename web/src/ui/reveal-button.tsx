import { useState } from "preact/hooks";
import { described } from "../engine/catalogue";
import { gameRequest, type Position } from "../ask/game";
import { useReport } from "../ask/use-report";
import { keyOf } from "../state/schema";
import { once } from "./once";

/** From this chance on, the likeliest candidate is as good as the answer. */
const nearCertainty = 0.75;

interface WarnedButtonProps {
  label: string;
  /** If there is one, the first tap shows it and does nothing else. */
  warning?: string;
  disabled?: boolean;
  onClick: () => void;
}

export function WarnedButton({ label, warning, disabled, onClick }: WarnedButtonProps) {
  const [warned, setWarned] = useState(false);
  if (!warning || !warned)
    return (
      <button
        class="button"
        disabled={disabled}
        onClick={once(warning ? () => setWarned(true) : onClick)}
      >
        {label}
      </button>
    );
  return (
    <div class="caution stack">
      <p role="alert">{warning}</p>
      <div class="actions">
        <button class="button" ref={focus} onClick={once(() => setWarned(false))}>
          Not yet
        </button>
        <button class="button" onClick={once(onClick)}>
          Show it anyway
        </button>
      </div>
    </div>
  );
}

const focus = (button: HTMLElement | null) => button?.focus();

interface RevealButtonProps extends Pick<WarnedButtonProps, "label" | "onClick"> {
  position: Position;
}

/** Shows names, after a warning if the game is still on and they would give its answer away. */
export function RevealButton({ position, ...button }: RevealButtonProps) {
  const going = position.turns.length < (position.rules.max_guesses ?? Infinity);
  const request = going ? gameRequest("nudge", position, { options: { level: 1 } }) : undefined;
  const { report, busy } = useReport(request);
  const { remaining = 0, likely = 0, likeliest = 0, nudges = [] } = report ?? {};
  const { noun } = described(position.name);
  const warning =
    remaining === 1
      ? `Only one ${noun} is left, so this shows the answer.`
      : "So little is left that this is as good as the answer.";
  const inPlay = likely > 0 ? likely : remaining;
  const tells = nudges.length > 0 && (inPlay <= 2 || likeliest >= nearCertainty);
  return (
    <WarnedButton
      key={keyOf(position.turns)}
      {...button}
      disabled={busy}
      warning={tells ? warning : undefined}
    />
  );
}
