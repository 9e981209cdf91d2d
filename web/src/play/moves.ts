/** Changes to the open board. Each can be undone. */
import { quickEngine } from "../engine/engine";
import { explain } from "../ask/errors";
import { gameRequest, isPractice, scoredTurns, type Game } from "../ask/game";
import type { Repair } from "../engine/protocol";
import { board, editBoard, move, openGame, resume, startGame } from "../state/board";
import { player } from "../state/forms";
import { addGame, allGames, firstOptions } from "../state/games";
import { tell } from "../state/notice";
import { gameId, place } from "../state/place";
import { largestCount, sameBoard, type Board, type Options, type Row } from "../state/schema";
import { asSentence } from "../ask/text";
import { namedBoards } from "../ui/game-select";

/** In a practice game Deduce gives the feedback, and rejects a guess that the game would refuse. */
export async function addRow(row: Row): Promise<void> {
  const [id, before] = [gameId.value, board.value];
  let added = row;
  if (isPractice(before)) {
    if (row.feedback)
      throw new Error("In practice Deduce gives the feedback. Type the guess alone.");
    const { turn, refusal = "" } = await askHost(row.guess);
    if (!turn) throw new Error(asSentence(refusal));
    added = turn;
    if (gameId.value !== id || !sameBoard(board.value, before)) return;
  }
  move(({ rows }) => ({ rows: [...rows, added] }));
}

export const play = (guess: string) =>
  void addRow({ guess }).catch((error: unknown) => tell(explain(error)));

/** Without a guess, the host tells its secrets. */
async function askHost(guess?: string) {
  const { options, rows } = board.value;
  const asked = { name: place.value.game, options };
  const rules = await quickEngine.ask(gameRequest("rules", asked));
  const game = { ...asked, rules, turns: scoredTurns(rows) };
  const step = { options: { seed: options.seed, guess }, revealed: guess === undefined };
  return quickEngine.ask(gameRequest("host", game, step));
}

export async function showSecret(): Promise<void> {
  const id = gameId.value;
  const { secrets = [] } = await askHost();
  if (gameId.value === id) editBoard({ secret: secrets.join(" ") });
}

const newSeed = () => Math.floor(Math.random() * largestCount);

export const togglePractice = () =>
  move((now) => ({ options: { ...now.options, seed: isPractice(now) ? undefined : newSeed() } }));

export const changeRow = (index: number, changes: Partial<Row>) =>
  move(({ rows }) => ({
    rows: rows.map((row, at) => (at === index ? { ...row, ...changes } : row)),
  }));

export const removeRow = (index: number) =>
  move(({ rows }) => ({ rows: rows.toSpliced(index, 1) }));

export const acceptRepair = ({ turn, feedback }: Repair) => changeRow(turn - 1, { feedback });

/** The next day's game has another target, and the next practice another secret. */
export function newGame(): void {
  const own = isPractice(board.value) ? { seed: newSeed() } : { target: undefined };
  const options = { ...firstOptions(place.value.game), ...board.value.options, ...own };
  startGame(options, "The last game");
}

/** Each of Wordle, Dordle and their kin keeps its own game under way. */
export function openOnBoards(boards: number): void {
  const name = place.value.game;
  const suits = ({ options }: Board) => namedBoards(name, options.boards) === boards;
  if (suits(board.value)) return;
  const latest = allGames.value.find(
    (entry) => entry.name === name && !entry.game.linked && suits(entry.game.present),
  );
  const { answers, guesses, language, fold, english, rare } = board.value.options;
  const words = { answers, guesses, language, fold, english, rare };
  const options = { ...words, boards: boards > 1 ? boards : undefined };
  resume(latest?.id ?? addGame(name, { present: { options, rows: [], secret: "", first: "" } }));
}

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
