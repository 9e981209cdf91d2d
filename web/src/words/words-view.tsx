import { wordsForm } from "../state/forms";
import { Segments } from "../ui/fields";
import { Anagrams } from "./anagrams";
import { Classic } from "./classic";
import { Patterns } from "./patterns";
import { Riddles } from "./riddles";

const tools = { anagram: Anagrams, pattern: Patterns, riddle: Riddles, classic: Classic };

export function WordsView() {
  const Tool = tools[wordsForm.value.tool];
  return (
    <>
      <Segments
        label="Tool"
        value={wordsForm.value.tool}
        choices={
          [
            ["anagram", "Anagrams"],
            ["pattern", "Patterns"],
            ["riddle", "Jumbles"],
            ["classic", "Classic"],
          ] as const
        }
        onChange={(tool) => wordsForm.edit({ tool })}
      />
      <div class="columns">
        <Tool />
      </div>
    </>
  );
}
