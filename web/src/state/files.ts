/** What is too large for the saved state lives in IndexedDB: word lists, and the last strategy. */
import { signal } from "@preact/signals";
import { createStore, delMany, get, keys, set } from "idb-keyval";
import type { Solution, StoredList } from "../engine/protocol";
import { state } from "./store";

const lists = createStore("deduce-lists-1", "lists");
const solutions = createStore("deduce-solution-1", "solution");

/** Changes when a list does, since its name alone may not. */
export const listsChanged = signal(0);

export async function storedList(name: string): Promise<StoredList> {
  const list = await get<StoredList>(name, lists);
  if (list) return list;
  throw new Error(
    `This needs the word list “${name}”, which this browser does not have. Choose that file under Options, or remove it there.`,
  );
}

export async function storeList(list: StoredList): Promise<void> {
  // A copy, as the file on disk may change or go.
  await set(list.name, { ...list, bytes: new Blob([await list.bytes.arrayBuffer()]) }, lists);
  listsChanged.value += 1;
}

export async function forgetUnusedLists(): Promise<void> {
  const { boards, words } = state.value;
  const used = Object.values(boards).flatMap(({ options }) => [options.answers, options.guesses]);
  const stored = await keys<string>(lists);
  await delMany(
    stored.filter((name) => name !== words.dictionary && !used.includes(name)),
    lists,
  );
}

export interface SolvedRequest {
  key: string;
  solution: Solution;
}

export const storedSolution = () => get<SolvedRequest>("last", solutions);
export const storeSolution = (solved: SolvedRequest) => set("last", solved, solutions);
export const forgetSolution = () => delMany(["last"], solutions);
