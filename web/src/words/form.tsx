import type { State } from "../state/schema";
import { state, updateSection } from "../state/store";
import { ListField } from "../ui/list-field";

type Words = State["words"];

/** Ties a control to a field of the Words view. */
export function bound<Key extends keyof Words>(key: Key) {
  return {
    value: state.value.words[key],
    onChange: (value: Words[Key]) => updateSection("words", { [key]: value }),
  };
}

export function DictionaryField() {
  const { value, onChange } = bound("dictionary");
  return (
    <ListField label="Dictionary" fallback="Built-in English" name={value} onChange={onChange} />
  );
}

interface ExamplesProps {
  field: "letters" | "riddles" | "classic";
  examples: readonly (readonly [label: string, text: string])[];
}

export function Examples({ field, examples }: ExamplesProps) {
  return (
    <div class="chips">
      <small>Try</small>
      {examples.map(([label, text]) => (
        <button
          class="chip"
          onClick={() => updateSection("words", { [field]: text, format: undefined })}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
