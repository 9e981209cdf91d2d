import { state, updateSection } from "../state/store";
import { Segments } from "../ui/fields";
import { Anagrams } from "./anagrams";
import { Classic } from "./classic";
import { Riddles } from "./riddles";

const tools = { anagram: Anagrams, riddle: Riddles, classic: Classic };

export function WordsView() {
  const Tool = tools[state.value.words.tool];
  return (
    <>
      <Segments
        label="Tool"
        value={state.value.words.tool}
        choices={
          [
            ["anagram", "Anagrams"],
            ["riddle", "Riddles"],
            ["classic", "Classic formats"],
          ] as const
        }
        onChange={(tool) => updateSection("words", { tool })}
      />
      <div class="columns">
        <Tool />
      </div>
    </>
  );
}
