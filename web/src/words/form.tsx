import { wordsForm } from "../state/forms";
import { ListField } from "../ui/list-field";
import { once } from "../ui/once";

export function DictionaryField() {
  return (
    <ListField
      label="Dictionary"
      fallback="Built-in English"
      list={wordsForm.value.dictionary}
      onChange={(dictionary) => wordsForm.replace({ dictionary })}
    />
  );
}

export const dictionaryInUse = () =>
  `Words from ${wordsForm.value.dictionary?.name ?? "the built-in English list"}`;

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
          onClick={once(() => wordsForm.replace({ [field]: text, format: undefined }))}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
