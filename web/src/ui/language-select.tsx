import { dailyGame } from "../engine/catalogue";
import { useReport } from "../ask/use-report";
import { Select } from "./fields";

interface LanguageSelectProps {
  value: string | undefined;
  /** The built-in words are English, so another language needs a list. */
  hasList: boolean;
  onChange: (code: string | undefined) => void;
}

export function LanguageSelect({ hasList, ...field }: LanguageSelectProps) {
  const { report } = useReport({ verb: "rules", game: dailyGame, options: {} });
  const languages = (report?.languages ?? []).toSorted((a, b) => a.name.localeCompare(b.name));
  const choices = [
    [undefined, "English, or any other"] as const,
    ...languages.map(({ code, name }) => [code, name] as const),
  ];
  return (
    <>
      <Select<string | undefined> label="Language" choices={choices} {...field} />
      {field.value && !hasList && (
        <small>Only English words are built in. Choose a word list in this language too.</small>
      )}
    </>
  );
}
