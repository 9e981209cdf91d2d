import { wordsForm } from "../state/forms";
import { LanguageSelect } from "../ui/language-select";
import { ListField } from "../ui/list-field";
import { once } from "../ui/once";
import { languageName } from "../ui/text";

export function DictionaryField() {
  const { dictionary, language } = wordsForm.value;
  return (
    <>
      <ListField
        label="Dictionary"
        fallback="Built-in English"
        list={dictionary}
        onChange={(chosen) => wordsForm.replace({ dictionary: chosen })}
      />
      <LanguageSelect
        value={language}
        hasList={dictionary !== undefined}
        onChange={(chosen) => wordsForm.replace({ language: chosen })}
      />
    </>
  );
}

export function dictionaryInUse(): string {
  const { dictionary, language } = wordsForm.value;
  const letters = language ? ` · ${languageName(language)} letters` : "";
  return `Words from ${dictionary?.name ?? "the built-in English list"}${letters}`;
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
          onClick={once(() => wordsForm.replace({ [field]: text, format: undefined }))}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
