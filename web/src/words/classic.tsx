import { useReport } from "../ask/use-report";
import { wordsForm } from "../state/forms";
import { Card, Notes, Problem } from "../ui/card";
import { Select, TextField } from "../ui/fields";
import { Examples } from "./form";

const formatNames = { blocks: "Colour blocks", number: "Guess the number", riddle: "Word riddle" };

const examples = [
  [formatNames.blocks, "t 4\nEND\nr 0\na 1\nEND\ns\ne\no\nEND"],
  [formatNames.number, "6\n1234 1A0B\n5678 0A1B\n2094 0A2B\n7021 1A2B\n7200 3A0B\n7707 3A0B"],
  [formatNames.riddle, "tsale,baloon,xyz\nsteal,balloon,least"],
] as const;

export function Classic() {
  const { classic: text, format } = wordsForm.value;
  const empty = text.trim() === "";
  const { report, error, busy } = useReport(
    empty ? undefined : { verb: "classic", game: "wordle", input: text, options: { format } },
  );
  return (
    <>
      <Card title="Read a classic format">
        <TextField
          rows={6}
          label="Input"
          help="Green, yellow and grey blocks, each ended by END; a count and that many xAyB turns; or a line of riddles and a line of words."
          {...wordsForm.bound("classic")}
        />
        <Select
          label="Format"
          choices={[
            [undefined, "Tell from the input"],
            ...(Object.entries(formatNames) as [keyof typeof formatNames, string][]),
          ]}
          {...wordsForm.bound("format")}
        />
        {empty && (
          <Examples
            examples={examples.map(([name, classic]) => [name, { classic, format: undefined }])}
          />
        )}
      </Card>
      {!empty && (
        <Card
          title="Output"
          busy={busy}
          aside={report && <small>{formatNames[report.format]}</small>}
        >
          <Problem error={error} />
          {report?.lines.length === 0 && <p class="muted">No word fits.</p>}
          {report?.lines.length ? (
            <output tabindex={0} aria-label="Result">
              {report.lines.join("\n")}
            </output>
          ) : null}
          <Notes notes={report?.note_details} />
        </Card>
      )}
    </>
  );
}
