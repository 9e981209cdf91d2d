import { wordsForm } from "../state/forms";
import { Segments } from "../ui/fields";
import { Anagrams } from "./anagrams";
import { Classic } from "./classic";
import { Riddles } from "./riddles";

const tools = { anagram: Anagrams, riddle: Riddles, classic: Classic };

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
            ["riddle", "Jumbles"],
            ["classic", "Classic formats"],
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
