/** The last few results of long work, in IndexedDB, each under the question that it answers. */
import { createStore, delMany, get, set, update, type UseStore } from "idb-keyval";
import { keyOf } from "./schema";

const mostKept = 12;

export class Recent<Question, Answer> {
  readonly #store: UseStore;

  constructor(database: string, store: string) {
    this.#store = createStore(database, store);
  }

  get(question: Question): Promise<Answer | undefined> {
    return get<Answer>(keyOf(question), this.#store);
  }

  async set(question: Question, answer: Answer): Promise<void> {
    const key = keyOf(question);
    let dropped: string[] = [];
    await set(key, answer, this.#store);
    await update<string[]>(
      "recent",
      (recent = []) => {
        const all = [key, ...recent.filter((other) => other !== key)];
        dropped = all.slice(mostKept);
        return all.slice(0, mostKept);
      },
      this.#store,
    );
    await delMany(dropped, this.#store);
  }
}
