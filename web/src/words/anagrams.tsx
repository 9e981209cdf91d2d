import { useEffect, useState } from "preact/hooks";
import { useReport } from "../ask/use-report";
import { wordsForm } from "../state/forms";
import { Announcement, Card, Disclosure, Notes, Problem } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { Select, TextField, Toggle } from "../ui/fields";
import { once } from "../ui/once";
import { counted, range, splitWords } from "../ask/text";
import {
  anyOr,
  DictionaryField,
  dictionaryInUse,
  Examples,
  OrderField,
  ShortestField,
} from "./form";
import { FoundWords, WordsByLength } from "./found-words";

const shownAtFirst = 48;
const orderNames = { best: "Best first", alpha: "A to Z", score: "Highest score first" };

function limits(): string[] {
  const { partial, maxWords, minLength, include, exclude } = wordsForm.value;
  return [
    !partial && maxWords !== undefined && `at most ${counted(maxWords, "word")}`,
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
      ...{ max_words: partial ? undefined : form.maxWords, min_length: form.minLength },
      ...{ include: splitWords(form.include), exclude: splitWords(form.exclude) },
    },
  });
  const [limit, setLimit] = useState(shownAtFirst);
  useEffect(() => setLimit(shownAtFirst), [letters]);
  const sort = partial ? form.sort : undefined;
  const { report, about, error, busy } = useReport(ask({ best: true, limit, sort }), {
    partial,
    sort,
  });
  const listed = report?.details?.length ?? 0;
  const more = report?.more ?? false;
  const all = useReport(more && !busy ? ask({ count: true }) : undefined);
  const count = more ? all.report?.count : listed;
  const title = busy || error || count === undefined ? "Anagrams" : counted(count, "anagram");
  return (
    <Card
      title={title}
      busy={busy}
      aside={
        <small>{busy ? "Searching…" : all.busy ? "Counting…" : orderNames[sort ?? "best"]}</small>
      }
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
      {about?.partial && about.sort !== "score" ? (
        <WordsByLength words={report?.details ?? []} />
      ) : (
        <FoundWords words={report?.details ?? []} scored={about?.partial} />
      )}
      <Notes notes={report?.note_details} />
      {more && count !== listed && (
        <button class="button" onClick={once(() => setLimit(limit * 4))}>
          Show more
        </button>
      )}
    </Card>
  );
}

export function Anagrams() {
  const { letters, dictionary, partial } = wordsForm.value;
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
            examples={[
              ["dirty room", { letters: "dirty room", partial: false }],
              ["retina?", { letters: "retina?", partial: true }],
            ]}
          />
        )}
        <Disclosure title={["Options", ...inUse].join(" · ")}>
          <div class="field-grid">
            {partial ? (
              <OrderField />
            ) : (
              <Select
                label="Most words"
                choices={anyOr(range(1, 5))}
                {...wordsForm.bound("maxWords")}
              />
            )}
            <ShortestField field="minLength" />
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
