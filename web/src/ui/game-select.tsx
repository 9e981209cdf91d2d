import { dailyGame, described, gameNames, ofWords, type GameName } from "../engine/catalogue";
import { Select } from "./fields";

const games = gameNames
  .toSorted((a, b) => Number(ofWords(b)) - Number(ofWords(a)))
  .map((name) => [name, described(name).title] as const);

/** The daily game goes by other names on so many boards. */
const boardNames = new Map([
  [2, "Dordle"],
  [4, "Quordle"],
  [8, "Octordle"],
]);

/** The boards of a game that has a name of its own, and 1 for any other. */
export const namedBoards = (name: GameName, boards = 1) =>
  name === dailyGame && boardNames.has(boards) ? boards : 1;

export const titleOf = (name: GameName, boards?: number) =>
  boardNames.get(namedBoards(name, boards)) ?? described(name).title;

const withBoards = games.flatMap((game) =>
  game[0] === dailyGame
    ? [
        game,
        ...[...boardNames].map(([boards, title]) => [`${dailyGame} ${boards}`, title] as const),
      ]
    : [game],
);

interface Props {
  value: GameName;
  /** Given, it also lists the games on several boards. */
  boards?: number;
  onChange: (name: GameName, boards: number) => void;
}

export function GameSelect({ value, boards, onChange }: Props) {
  const named = namedBoards(value, boards);
  const choose = (choice: string) => {
    const [name = dailyGame, count = "1"] = choice.split(" ");
    onChange(name, Number(count));
  };
  return (
    <Select
      label="Game"
      choices={boards === undefined ? games : withBoards}
      value={named > 1 ? `${value} ${named}` : value}
      onChange={choose}
    />
  );
}
