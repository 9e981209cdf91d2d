import { gameNames } from "../state/schema";
import { openGame, state } from "../state/store";
import { Select } from "./fields";
import { games } from "./text";

export function GameSelect() {
  const choices = gameNames.map((name) => [name, games[name].title] as const);
  return <Select label="Game" value={state.value.game} choices={choices} onChange={openGame} />;
}
