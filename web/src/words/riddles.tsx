import type { Riddle } from "../engine/protocol";
import { useReport } from "../ask/use-report";
import { wordsForm } from "../state/forms";
import { Announcement, Card, Disclosure, Problem } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { TextField, Toggle } from "../ui/fields";
import { counted, splitWords } from "../ask/text";
import { DictionaryField, dictionaryInUse, Examples } from "./form";

const ruleNames = {
  rearranged: "rearranged",
  "first-copies": "repeats dropped",
  "letter-set": "same letters",
};

function Solutions({ riddle }: { riddle: Riddle }) {
  return (
    <>
      <h3>{riddle.word}</h3>
      {riddle.solutions.length === 0 && <p class="muted">Not found</p>}
      <ul class="chips" aria-label={riddle.word}>
        {riddle.solutions.map(({ word, rule }) => (
          <li class="chip">
            <b>{word}</b> <small>{ruleNames[rule]}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Riddles() {
  const { riddles, dictionary, language, letterSets } = wordsForm.value;
  const words = splitWords(riddles);
  const { report, error, busy } = useReport(
    words.length > 0
      ? {
          verb: "riddle",
          arguments: words,
          options: { dictionary, language, letter_sets: letterSets, best: true },
        }
      : undefined,
  );
  const found = report?.riddles.flatMap(({ solutions }) => solutions);
  return (
    <>
      <Card title="Jumble solver">
        <TextField
          large
          label="Scrambled words"
          placeholder="One or several"
          help="Unscrambles each word. It also finds words that are the same once repeated letters are dropped."
          {...wordsForm.bound("riddles")}
        />
        {riddles === "" && <Examples examples={[["nwes woood", { riddles: "nwes woood" }]]} />}
        <Disclosure title={dictionary !== undefined || letterSets ? "Options · in use" : "Options"}>
          <Toggle
            label="Match the same letters in any order and number"
            {...wordsForm.bound("letterSets")}
          />
          <DictionaryField />
        </Disclosure>
      </Card>
      {words.length > 0 && (
        <Card title="Solutions" busy={busy}>
          <Announcement text={found ? counted(found.length, "solution") : ""} />
          <Problem error={error} />
          {report?.riddles.map((riddle) => (
            <Solutions riddle={riddle} />
          ))}
          <Conditions more={[dictionaryInUse(), letterSets && "any order and number of letters"]} />
        </Card>
      )}
    </>
  );
}
