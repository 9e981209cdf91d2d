import type { Riddle } from "../engine/protocol";
import { useReport } from "../engine/use-report";
import { state } from "../state/store";
import { Announcement, Card, Disclosure, Problem } from "../ui/card";
import { TextField, Toggle } from "../ui/fields";
import { counted, splitWords } from "../ui/text";
import { bound, DictionaryField, Examples } from "./form";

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
  const { riddles, dictionary, letterSets } = state.value.words;
  const words = splitWords(riddles);
  const { report, error, busy } = useReport(
    "riddle",
    words.length > 0 ? { words, dictionary, letterSets } : undefined,
  );
  const found = report?.riddles.flatMap(({ solutions }) => solutions);
  return (
    <>
      <Card title="Solve word riddles">
        <TextField
          large
          label="Riddle words"
          placeholder="One or several"
          help="A word solves a riddle if it is a rearrangement, or the same once repeated letters are dropped."
          {...bound("riddles")}
        />
        {riddles === "" && <Examples field="riddles" examples={[["nwes woood", "nwes woood"]]} />}
        <Disclosure title={dictionary !== undefined || letterSets ? "Options · in use" : "Options"}>
          <Toggle label="Match the same letters in any order and number" {...bound("letterSets")} />
          <DictionaryField />
        </Disclosure>
      </Card>
      {words.length > 0 && (
        <Card title="Solutions" busy={busy}>
          <Announcement text={found ? counted(found.length, "solution") : ""} />
          <Problem text={error} />
          {report?.riddles.map((riddle) => (
            <Solutions riddle={riddle} />
          ))}
        </Card>
      )}
    </>
  );
}
