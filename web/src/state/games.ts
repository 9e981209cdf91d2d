/** Every game that was played or opened here, each with its own history. Tabs share them. */
import { computed, signal } from "@preact/signals";
import { dailyGame, gameNames, takes, type GameName } from "../engine/catalogue";
import { stepsOf } from "./history";
import { blank, gameSchema, sameBoard, type Board, type Options, type SavedGame } from "./schema";
import { namesIn, onStorageChange, Stored } from "./stored";

const folder = "game/";

/** Older games keep their rows and lose their steps, so that years of play fit in storage. */
const gamesWithSteps = 50;

const entries = new Map<string, Stored<SavedGame>>();
const ids = signal(namesIn(folder));

/** An id is the game's name, and for all but its first game a dot and a suffix. */
export const nameOf = (id: string) => gameNames.find((name) => name === id.split(".")[0]);

/** Those of a new board. The real game has reordered wins, which a board without the option lacks. */
export const firstOptions = (name: GameName): Options =>
  takes(name, "commutative") ? { commutative: true } : {};

export function savedGame(id: string): Stored<SavedGame> {
  const unsaved = { present: { options: firstOptions(nameOf(id) ?? dailyGame) } };
  const stored = entries.get(id) ?? new Stored(folder + id, gameSchema, unsaved);
  entries.set(id, stored);
  return stored;
}

// Read now: a damaged game raises a notice, which must not happen while a view is drawn.
ids.peek().forEach(savedGame);
onStorageChange(() => {
  const found = namesIn(folder).filter((id) => !ids.peek().includes(id));
  found.forEach(savedGame);
  if (found.length > 0) ids.value = [...ids.peek(), ...found];
});

export interface GameEntry {
  id: string;
  name: GameName;
  game: SavedGame;
}

/** Newest first. */
export const allGames = computed<GameEntry[]>(() =>
  [...new Set([...ids.value, ...gameNames])]
    .flatMap((id) => {
      const name = nameOf(id);
      return name ? [{ id, name, game: savedGame(id).value }] : [];
    })
    .sort((a, b) => b.game.changed - a.game.changed),
);

/** The game that a new tab starts with. */
export const latestGame = (name: GameName): string =>
  allGames.value.find((entry) => entry.name === name && !entry.game.linked)?.id ?? name;

/** The board that stands for a game: the present one, or if that is empty, the last with rows. */
export const telling = (game: SavedGame): Board =>
  game.present.rows.length > 0
    ? game.present
    : (stepsOf(game).findLast(({ rows }) => rows.length > 0) ?? game.present);

export const isEmpty = (game: SavedGame) => telling(game).rows.length === 0 && game.draft === "";

export function addGame(name: GameName, game: Partial<SavedGame>): string {
  for (const old of allGames.value.filter(({ game }) => !isEmpty(game)).slice(gamesWithSteps)) {
    if (stepsOf(old.game).length === 1) continue;
    savedGame(old.id).update((now) => ({ ...now, past: [], present: telling(now), future: [] }));
  }
  const id = `${name}.${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
  savedGame(id).update(() => ({ ...blank(gameSchema), changed: Date.now(), ...game }));
  ids.value = [...ids.value, id];
  return id;
}

/** The saved game that shows this very board, so that a link opened twice is kept once. */
export const findGame = (name: GameName, board: Board): string | undefined =>
  allGames.value.find((entry) => entry.name === name && sameBoard(entry.game.present, board))?.id;
