/** Changes to the open board. Each can be undone. */
import { quickEngine } from "../engine/engine";
import { gameRequest, scoredTurns, type Game } from "../engine/game";
import type { Repair } from "../engine/protocol";
import { board, move, openGame, startGame } from "../state/board";
import { player } from "../state/forms";
import { tell } from "../state/notice";
import { gameId, place } from "../state/place";
import type { Options, Row } from "../state/schema";

export const addRow = (row: Row) => move(({ rows }) => ({ rows: [...rows, row] }));

export const changeRow = (index: number, changes: Partial<Row>) =>
  move(({ rows }) => ({
    rows: rows.map((row, at) => (at === index ? { ...row, ...changes } : row)),
  }));

export const removeRow = (index: number) =>
  move(({ rows }) => ({ rows: rows.toSpliced(index, 1) }));

export const acceptRepair = ({ turn, feedback }: Repair) => changeRow(turn - 1, { feedback });

export const newGame = () => startGame(board.value.options, "The last game");

export const ban = (word: string) =>
  move(({ options }) => ({
    options: { ...options, banned: [...new Set([...(options.banned ?? []), word])] },
  }));

export function saveOpener(word: string): void {
  const { opener } = player.refresh();
  player.set({ opener: word });
  tell(`Each game now offers “${word}” first. Change it under Options.`, {
    label: "Undo that",
    go: () => player.set({ opener }),
  });
}

const succeeds = (asked: Promise<unknown>) =>
  asked.then(
    () => true,
    () => false,
  );

async function rowsFit(game: Game, rows: Row[]): Promise<boolean> {
  const turns = scoredTurns(rows);
  const guesses = rows.slice(turns.length).map(({ guess }) => guess);
  return succeeds(
    Promise.all([
      quickEngine.ask(gameRequest("replay", { ...game, turns })),
      ...guesses.map((guess) =>
        quickEngine.ask(gameRequest("spell", game, { arguments: [guess] })),
      ),
    ]),
  );
}

/** Options that make no game at all keep the rows too, since the player is about to mend them. */
async function needsNewBoard(game: Game, rows: Row[]): Promise<boolean> {
  return (
    (await succeeds(quickEngine.ask(gameRequest("rules", game)))) && !(await rowsFit(game, rows))
  );
}

/** Keeps the rows if they suit the new options. If not, they stay behind as a saved game. */
export async function changeOptions(changes: Options): Promise<void> {
  const id = gameId.value;
  const { options, rows } = board.value;
  const game = { name: place.value.game, options: { ...options, ...changes } };
  const restart = rows.length > 0 && (await needsNewBoard(game, rows));
  if (gameId.value !== id) return;
  const changed = { ...board.value.options, ...changes };
  if (!restart) move(() => ({ options: changed }));
  else startGame(changed, "Your rows do not suit these options. That game", openGame.value.draft);
}
