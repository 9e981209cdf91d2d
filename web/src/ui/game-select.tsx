import { gameNames, type GameName } from "../state/schema";
import { Select } from "./fields";
import { games } from "./text";

export function GameSelect(field: { value: GameName; onChange: (name: GameName) => void }) {
  const choices = gameNames.map((name) => [name, games[name].title] as const);
  return <Select label="Game" choices={choices} {...field} />;
}
