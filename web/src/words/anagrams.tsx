import { useEffect, useState } from "preact/hooks";
import { useReport } from "../engine/use-report";
import { wordsForm } from "../state/forms";
import { Announcement, Card, Disclosure, Problem } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { numbered, Select, TextField, Toggle } from "../ui/fields";
import { once } from "../ui/once";
import { counted, range, splitWords } from "../ui/text";
import { DictionaryField, dictionaryInUse, Examples } from "./form";

const shownAtFirst = 48;

function limits(): string[] {
  const { maxWords, minLength, include, exclude } = wordsForm.value;
  return [
    maxWords !== undefined && `at most ${counted(maxWords, "word")}`,
    minLength !== undefined && `words of ${minLength} letters or more`,
    include.trim() !== "" && `with ${include}`,
    exclude.trim() !== "" && `without ${exclude}`,
  ].filter((phrase) => phrase !== false);
}

function Results() {
  const { letters, dictionary, language, partial, pattern, ...form } = wordsForm.value;
  const ask = (options: object) => ({
    verb: "anagram" as const,
    arguments: [letters],
    options: {
      ...{ dictionary, language, partial, pattern: pattern.trim(), ...options },
      ...{ max_words: form.maxWords, min_length: form.minLength },
      ...{ include: splitWords(form.include), exclude: splitWords(form.exclude) },
    },
  });
  const [limit, setLimit] = useState(shownAtFirst);
  useEffect(() => setLimit(shownAtFirst), [letters]);
  const { report, error, busy } = useReport(ask({ best: true, limit }));
  const listed = report?.anagrams.length ?? 0;
  const more = report?.more ?? false;
  const all = useReport(more && !busy ? ask({ count: true }) : undefined);
  const count = more ? all.report?.count : listed;
  const title = busy || error || count === undefined ? "Anagrams" : counted(count, "anagram");
  return (
    <Card
      title={title}
      busy={busy}
      aside={<small>{busy ? "Searching…" : all.busy ? "Counting…" : "Best first"}</small>}
    >
      <Announcement text={title} />
      <Problem error={error} />
      {report && listed === 0 && (
        <p class="muted">Nothing fits these letters. Try a blank, or fewer limits.</p>
      )}
      <Conditions
        more={[
          dictionaryInUse(),
          partial && "some of the letters",
          pattern.trim() !== "" && `pattern ${pattern}`,
          ...limits(),
        ]}
      />
      <ul class="anagrams">
        {report?.anagrams.map((words) => (
          <li dir="auto">{words.join(" ")}</li>
        ))}
      </ul>
      {more && count !== listed && (
        <button class="button" onClick={once(() => setLimit(limit * 4))}>
          Show more
        </button>
      )}
    </Card>
  );
}

export function Anagrams() {
  const { letters, dictionary } = wordsForm.value;
  const anyOr = (values: number[]) => [[undefined, "Any"] as const, ...numbered(values)];
  const inUse = [...(dictionary ? [dictionary.name] : []), ...limits()];
  return (
    <>
      <Card title="Find anagrams">
        <TextField
          large
          label="Letters"
          placeholder="A word, a name or a rack"
          help="A ? is a blank."
          {...wordsForm.bound("letters")}
        />
        <div class="field-grid level">
          <TextField label="Pattern" placeholder="Optional: c..e" {...wordsForm.bound("pattern")} />
          <Toggle label="Use only some of the letters" {...wordsForm.bound("partial")} />
        </div>
        {letters === "" && (
          <Examples
            field="letters"
            examples={[
              ["dirty room", "dirty room"],
              ["retina?", "retina?"],
            ]}
          />
        )}
        <Disclosure title={["Options", ...inUse].join(" · ")}>
          <div class="field-grid">
            <Select
              label="Most words"
              choices={anyOr(range(1, 5))}
              {...wordsForm.bound("maxWords")}
            />
            <Select
              label="Shortest word"
              choices={anyOr(range(2, 7))}
              {...wordsForm.bound("minLength")}
            />
            <TextField label="Include" {...wordsForm.bound("include")} />
            <TextField label="Exclude" {...wordsForm.bound("exclude")} />
          </div>
          <DictionaryField />
        </Disclosure>
      </Card>
      {letters.trim() !== "" && <Results />}
    </>
  );
}
