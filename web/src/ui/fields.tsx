import { useId } from "preact/hooks";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** Guesses are not prose, so a phone should leave them as typed. */
export const verbatim = {
  autocomplete: "off",
  autocapitalize: "none",
  // In this case it is set as an attribute. The property is a boolean, for which "off" is true.
  autoCorrect: "off",
  spellcheck: false,
  dir: "auto",
} as const;

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string;
  help?: string;
  rows?: number;
  large?: boolean;
  digits?: boolean;
}

export function TextField(props: TextFieldProps) {
  const { label, value, onChange, placeholder, help, rows, large, digits } = props;
  const id = useId();
  const control = {
    id,
    value,
    placeholder,
    "aria-describedby": help && `${id}-help`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
    ...verbatim,
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? (
        <textarea rows={rows} {...control} />
      ) : (
        <input
          type="text"
          class={large ? "large" : ""}
          inputmode={digits ? "numeric" : "text"}
          {...control}
        />
      )}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  choices: readonly (readonly [value: Value, label: string])[];
}

export const numbered = (values: number[]) =>
  values.map((value) => [value, String(value)] as const);

export function Select<Value>({ label, value, choices, onChange }: ChoiceProps<Value>) {
  const id = useId();
  // A link may hold a value that the page does not offer.
  const offered = choices.some(([choice]) => choice === value);
  const all = offered ? choices : [...choices, [value, String(value)] as const];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={all.findIndex(([choice]) => choice === value)}
        onChange={(event) => {
          const chosen = all[event.currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {all.map(([, text], index) => (
          <option value={index}>{text}</option>
        ))}
      </select>
    </div>
  );
}

export function Segments<Value>({ label, value, choices, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text]) => (
        <label>
          <input
            type="radio"
            name={name}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}

type ToggleProps = Omit<FieldProps<boolean>, "value"> & { value: boolean | undefined };

export function Toggle({ label, value = false, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
