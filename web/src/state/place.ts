/** Where this tab is. It lives in the tab's own history, so Back and a reload both find it. */
import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { gameNames, type GameName } from "../engine/catalogue";
import { hasGame, reviewForm } from "./forms";
import { latestGame, savedGame } from "./games";
import { placeSchema, same, type Place, type View } from "./schema";
import { Stored } from "./stored";

const entrySchema = v.object({
  place: placeSchema,
  open: v.record(v.picklist(gameNames), v.string()),
  /** Tells Back from Forward. */
  depth: v.number(),
  /** The game that a link opened at this entry, and the one that was open before. */
  link: v.optional(v.object({ id: v.string(), before: v.string() })),
});
type Entry = v.InferOutput<typeof entrySchema>;

/** Where a new tab starts. */
export const lastPlace = new Stored("place", placeSchema);

const entry = signal<Entry>({ place: lastPlace.value, open: {}, depth: 0 });

export const place = computed(() => entry.value.place);
/** Changes with each link that is followed. */
export const visit = computed(() => entry.value.depth);
export const openId = (name: GameName) => entry.value.open[name] ?? name;
export const gameId = computed(() => openId(place.value.game));

/** Also takes a link out of the address bar, where a reload would open it again. */
function enter(next: Entry, how: "pushState" | "replaceState" = "replaceState"): void {
  history[how](next, "", location.pathname + location.search);
  entry.value = next;
}

const placeWith = (changes: Partial<Place>): Place => ({ ...place.value, ...changes });

/** Moves within a view. */
export function stayWith(changes: Partial<Place>): void {
  enter({ ...entry.value, place: placeWith(changes) });
  lastPlace.set(place.value);
}

/** Moves to another view, from which Back returns. */
export function goTo(changes: Partial<Place>): void {
  const { open, depth } = entry.value;
  const next = placeWith(changes);
  if (!same(next, place.value)) enter({ place: next, open, depth: depth + 1 }, "pushState");
  lastPlace.set(next);
  scrollTo(0, 0);
}

/** Review starts with whichever was touched last, the board or the typed game. */
export function openView(view: View): void {
  const { present, changed } = savedGame(gameId.value).value;
  const typedLater = hasGame(reviewForm.value) && reviewForm.history.value.changed > changed;
  const reviewOf = present.rows.length === 0 || typedLater ? "typed" : "board";
  goTo(view === "review" && place.value.view !== view ? { view, reviewOf } : { view });
}

export function showGame(name: GameName, id: string): void {
  enter({ ...entry.value, open: { ...entry.value.open, [name]: id } });
}

/** The browser has made the history entry already. */
export function arriveByLink(changes: Partial<Place>, id?: string): void {
  const next = placeWith(changes);
  const { open, depth } = entry.value;
  enter({
    place: next,
    open: id === undefined ? open : { ...open, [next.game]: id },
    depth: depth + 1,
    link: id === undefined ? undefined : { id, before: openId(next.game) },
  });
}

/** Back and Forward change the view. They change the game only when they pass a link. */
function travel(to: Entry): void {
  const from = entry.value;
  const back = to.depth < from.depth;
  const { link, place: linked } = back ? from : to;
  const [left, reached] = back ? [link?.id, link?.before] : [link?.before, link?.id];
  batch(() => {
    enter({ ...to, open: from.open });
    if (reached !== undefined && openId(linked.game) === left) showGame(linked.game, reached);
  });
}

export function findPlace(): void {
  const open = Object.fromEntries(gameNames.map((name) => [name, latestGame(name)]));
  const reloaded = v.safeParse(entrySchema, history.state);
  entry.value = reloaded.success ? reloaded.output : { place: lastPlace.value, open, depth: 0 };
  history.replaceState(entry.value, "");
  addEventListener("popstate", ({ state }) => {
    const known = v.safeParse(entrySchema, state);
    if (known.success) travel(known.output);
  });
}
