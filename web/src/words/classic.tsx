import { useReport } from "../engine/use-report";
import { state } from "../state/store";
import { Card, Notes, Problem } from "../ui/card";
import { Select, TextField } from "../ui/fields";
import { bound, Examples } from "./form";

const formatNames = { blocks: "Colour blocks", number: "Guess the number", riddle: "Word riddle" };

const examples = [
  [formatNames.blocks, "t 4\nEND\nr 0\na 1\nEND\ns\ne\no\nEND"],
  [formatNames.number, "6\n1234 1A0B\n5678 0A1B\n2094 0A2B\n7021 1A2B\n7200 3A0B\n7707 3A0B"],
  [formatNames.riddle, "tsale,baloon,xyz\nsteal,balloon,least"],
] as const;

export function Classic() {
  const { classic: text, format } = state.value.words;
  const empty = text.trim() === "";
  const { report, error, busy } = useReport(
    "classic",
    empty ? undefined : { game: { name: "wordle" }, text, format },
  );
  return (
    <>
      <Card title="Read a classic format">
        <TextField
          rows={9}
          label="Input"
          help="Green, yellow and grey blocks, each ended by END; a count and that many xAyB turns; or a line of riddles and a line of words."
          {...bound("classic")}
        />
        <Select
          label="Format"
          choices={[
            [undefined, "Tell from the input"],
            ...(Object.entries(formatNames) as [keyof typeof formatNames, string][]),
          ]}
          {...bound("format")}
        />
        {empty && <Examples field="classic" examples={examples} />}
      </Card>
      {!empty && (
        <Card
          title="Output"
          busy={busy}
          aside={report && <small>{formatNames[report.format]}</small>}
        >
          <Problem text={error} />
          {report?.lines.length === 0 && <p class="muted">No word fits.</p>}
          {report?.lines.length ? (
            <output tabindex={0} aria-label="Result">
              {report.lines.join("\n")}
            </output>
          ) : null}
          <Notes notes={report?.notes} />
        </Card>
      )}
    </>
  );
}
