import type { Review } from "../engine/protocol";
import { ScoreBar } from "../ui/bars";
import { Announcement } from "../ui/card";
import { useCopy } from "../ui/copy";
import { once } from "../ui/once";

/** The whole game in two numbers and a sentence. */
export function Overall({ review: { skill, luck, turning_point, summary } }: { review: Review }) {
  const { copied, copy } = useCopy(summary ?? "");
  if (typeof skill !== "number" || typeof luck !== "number") return null;
  return (
    <div class="inset stack overall" role="group" aria-label="The whole game">
      <dl>
        <ScoreBar name="Skill" score={skill} />
        <ScoreBar name="Luck" score={luck} />
      </dl>
      {turning_point && <p>{turning_point.sentence}</p>}
      <button class="button" onClick={once(copy)}>
        {copied ? "Copied, with no words in it" : "Copy a summary to share"}
      </button>
      <Announcement text={copied ? "Summary copied" : ""} />
    </div>
  );
}
