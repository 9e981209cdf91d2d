import { useEffect, useRef, useState } from "preact/hooks";
import { quickEngine } from "../engine/engine";
import type { Report, Rules } from "../engine/protocol";
import { position } from "../state/store";
import { Problem } from "../ui/card";
import { verbatim } from "../ui/fields";
import { IconButton } from "../ui/icon";
import { pegClass } from "../ui/pieces";
import { messageOf } from "../ui/text";

interface GuessFormProps {
  rules: Rules;
  label: string;
  action: string;
  text: string;
  onInput: (text: string) => void;
  onGuess: (spelled: Report<"spell">) => void;
  /** Makes this the editor of an existing row. */
  onCancel?: () => void;
}

/** Eight keys fit across a phone; more are spread evenly over rows. */
const keysInRow = (keys: number) => Math.ceil(keys / Math.ceil(keys / 8));

export function GuessForm({
  rules,
  label,
  action,
  text,
  onInput,
  onGuess,
  onCancel,
}: GuessFormProps) {
  const { game } = position.value;
  const input = useRef<HTMLInputElement>(null);
  const checking = useRef(false);
  const [refused, setRefused] = useState<{ text: string; reason: string }>();
  useEffect(() => onCancel && input.current?.select(), []);

  async function submit(event: Event) {
    event.preventDefault();
    if (checking.current || text.trim() === "") return;
    checking.current = true;
    try {
      onGuess(await quickEngine.ask("spell", { game, text: text.trim() }));
    } catch (error) {
      setRefused({ text, reason: messageOf(error) });
    }
    checking.current = false;
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => void submit(event)}
      onKeyDown={({ key }) => key === "Escape" && onCancel?.()}
    >
      <div class="entry">
        <input
          ref={input}
          type="text"
          class="large guess-input"
          aria-label={label}
          placeholder={`Type ${rules.length} ${game.name === "wordle" ? "letters" : "symbols"}`}
          enterkeyhint="done"
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
          {...verbatim}
        />
        <button class="button primary">{action}</button>
        {onCancel && <IconButton icon="close" label="Cancel" onClick={onCancel} />}
      </div>
      {game.name !== "wordle" && (
        <div
          class="keypad"
          role="group"
          aria-label="Keypad"
          style={{ "--keys": keysInRow(rules.symbols.length + 1) }}
        >
          {rules.symbols.map((symbol) => (
            <button
              type="button"
              class={pegClass(game.name, symbol)}
              onClick={() => onInput(text + symbol)}
            >
              {symbol}
            </button>
          ))}
          <IconButton icon="erase" label="Erase" onClick={() => onInput(text.slice(0, -1))} />
        </div>
      )}
      <Problem text={refused?.text === text ? refused.reason : undefined} />
    </form>
  );
}
