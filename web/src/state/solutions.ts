/** The last few strategies, in IndexedDB, each under the question that it answers. */
import { createStore, delMany, get, set, update } from "idb-keyval";
import type { Solution } from "../engine/protocol";
import { keyOf, type GameName, type Options, type Row, type StrategyForm } from "./schema";

export interface Question extends StrategyForm {
  game: GameName;
  options: Options;
  rows: Row[];
  first: string;
  spoilerFree: boolean;
}

const mostKept = 12;
const store = createStore("deduce-solutions-2", "solutions");

export const storedSolution = (question: Question) => get<Solution>(keyOf(question), store);

export async function storeSolution(question: Question, solution: Solution): Promise<void> {
  const key = keyOf(question);
  let dropped: string[] = [];
  await set(key, solution, store);
  await update<string[]>(
    "recent",
    (recent = []) => {
      const all = [key, ...recent.filter((other) => other !== key)];
      dropped = all.slice(mostKept);
      return all.slice(0, mostKept);
    },
    store,
  );
  await delMany(dropped, store);
}
