import { useEffect, useState } from "preact/hooks";
import type { AnagramQuery } from "../engine/protocol";
import { useReport } from "../engine/use-report";
import { state } from "../state/store";
import { Announcement, Card, Disclosure, Problem } from "../ui/card";
import { numbered, Select, TextField, Toggle } from "../ui/fields";
import { counted, range, splitWords } from "../ui/text";
import { bound, DictionaryField, Examples } from "./form";

const shownAtFirst = 48;

function Results({ query }: { query: AnagramQuery }) {
  const [limit, setLimit] = useState(shownAtFirst);
  useEffect(() => setLimit(shownAtFirst), [query.letters]);
  const { report, error, busy } = useReport("anagram", { ...query, limit });
  const listed = report?.anagrams.length ?? 0;
  const more = listed >= limit;
  const all = useReport("count", more && !busy ? query : undefined);
  const count = more ? all.report?.count : listed;
  const title = busy || error || count === undefined ? "Anagrams" : counted(count, "anagram");
  return (
    <Card
      title={title}
      busy={busy}
      aside={<small>{busy ? "Searching…" : all.busy ? "Counting…" : "Best first"}</small>}
    >
      <Announcement text={title} />
      <Problem text={error} />
      {report && listed === 0 && (
        <p class="muted">Nothing fits these letters. Try a blank, or fewer limits.</p>
      )}
      <ul class="anagrams">
        {report?.anagrams.map((words) => (
          <li>{words.join(" ")}</li>
        ))}
      </ul>
      {more && count !== listed && (
        <button class="button" onClick={() => setLimit(limit * 4)}>
          Show more
        </button>
      )}
    </Card>
  );
}

export function Anagrams() {
  const { letters, dictionary, partial, pattern, maxWords, minLength, include, exclude } =
    state.value.words;
  const query = {
    ...{ letters, dictionary, partial, maxWords, minLength },
    pattern: pattern.trim(),
    include: splitWords(include),
    exclude: splitWords(exclude),
  };
  const anyOr = (values: number[]) => [[undefined, "Any"] as const, ...numbered(values)];
  const limited =
    Boolean(dictionary ?? maxWords ?? minLength) || Boolean(pattern + include + exclude);
  return (
    <>
      <Card title="Find anagrams">
        <TextField
          large
          label="Letters"
          placeholder="A word, a name or a rack"
          help="A ? is a blank. Spaces and punctuation are ignored."
          {...bound("letters")}
        />
        <Toggle label="Single words from some of the letters" {...bound("partial")} />
        {letters === "" && (
          <Examples
            field="letters"
            examples={[
              ["dirty room", "dirty room"],
              ["retina?", "retina?"],
            ]}
          />
        )}
        <Disclosure title={limited ? "Options · in use" : "Options"}>
          <div class="field-grid">
            <Select label="Most words" choices={anyOr(range(1, 5))} {...bound("maxWords")} />
            <Select label="Shortest word" choices={anyOr(range(2, 7))} {...bound("minLength")} />
            <TextField label="Include" {...bound("include")} />
            <TextField label="Exclude" {...bound("exclude")} />
          </div>
          <TextField label="Pattern" placeholder="c..e" {...bound("pattern")} />
          <DictionaryField />
        </Disclosure>
      </Card>
      {letters.trim() !== "" && <Results query={query} />}
    </>
  );
}
