import { useEffect, useState } from "preact/hooks";
import { useReport } from "../ask/use-report";
import { wordsForm } from "../state/forms";
import { Announcement, Card, Disclosure, Notes, Problem } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { TextField } from "../ui/fields";
import { once } from "../ui/once";
import { counted } from "../ask/text";
import { DictionaryField, dictionaryInUse, Examples, OrderField, ShortestField } from "./form";
import { FoundWords } from "./found-words";

const shownAtFirst = 60;

const examples = [
  ["Crossword", { shape: "c.[ao].e" }],
  ["Spelling Bee", { has: "y", only: "aelnpty", shortest: 4 }],
  ["Q without U", { has: "q", without: "u", sort: "score" }],
] as const;

function Results() {
  const { dictionary, language, shape, has, without, only, shortest, sort } = wordsForm.value;
  const options = {
    ...{ dictionary, language, sort, min_length: shortest },
    ...{ pattern: shape.trim(), has: has.trim(), without: without.trim(), only: only.trim() },
  };
  const [limit, setLimit] = useState(shownAtFirst);
  useEffect(() => setLimit(shownAtFirst), [shape, has, without, only]);
  const { report, error, busy } = useReport({ verb: "words", options: { ...options, limit } });
  const title = report ? counted(report.count, "word") : "Words";
  const pangrams = report?.pangrams ?? [];
  return (
    <Card title={title} busy={busy}>
      <Announcement text={busy ? "" : title} />
      <Problem error={error} />
      <Notes notes={report?.note_details} />
      {pangrams.length > 0 && (
        <p dir="auto">
          With every letter: <b>{pangrams.slice(0, limit).join(", ")}</b>
          {pangrams.length > limit && " and more"}
        </p>
      )}
      {report?.words && <FoundWords words={report.words} scored={sort === "score"} />}
      {report?.words && report.words.length < report.count && (
        <button class="button" onClick={once(() => setLimit(limit * 4))}>
          Show more
        </button>
      )}
      <Conditions
        more={[dictionaryInUse(), shortest !== undefined && `${shortest} letters or more`]}
      />
    </Card>
  );
}

export function Patterns() {
  const { shape, has, without, only, shortest, dictionary, sort } = wordsForm.value;
  const empty = (shape + has + without + only).trim() === "";
  const inUse = [dictionary?.name, shortest && `${shortest} letters or more`, sort && "sorted"];
  return (
    <>
      <Card title="Find words">
        <TextField
          large
          label="Pattern"
          placeholder="Such as c..e or c[ao]*e"
          help="A . or ? is one letter, * any number, [ao] a choice."
          {...wordsForm.bound("shape")}
        />
        <div class="field-grid thirds">
          <TextField label="Has" {...wordsForm.bound("has")} />
          <TextField label="Without" {...wordsForm.bound("without")} />
          <TextField label="Only" {...wordsForm.bound("only")} />
        </div>
        {empty && <Examples examples={examples} />}
        <Disclosure title={["Options", ...inUse].filter(Boolean).join(" · ")}>
          <div class="field-grid">
            <ShortestField field="shortest" />
            <OrderField />
          </div>
          <DictionaryField />
        </Disclosure>
      </Card>
      {!empty && <Results />}
    </>
  );
}
