import { described, gameNames, ofWords, type GameName } from "../engine/catalogue";
import { Select } from "./fields";

const choices = gameNames
  .toSorted((a, b) => Number(ofWords(b)) - Number(ofWords(a)))
  .map((name) => [name, described(name).title] as const);

export function GameSelect(field: { value: GameName; onChange: (name: GameName) => void }) {
  return <Select label="Game" choices={choices} {...field} />;
}
