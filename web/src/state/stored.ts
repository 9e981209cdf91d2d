/**
 * Values in localStorage, each under a key of its own. A change starts from what is stored at that
 * moment and writes only its own key, so a tab never overwrites what another has done.
 */
import { batch, signal, type Signal } from "@preact/signals";
import * as v from "valibot";
import { tell } from "./notice";
import { blank, version } from "./schema";

const prefix = `deduce-${version}/`;

export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function writeText(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    tell("This browser will not save your games. Copy a link to keep one.");
  }
}

/** The rest of each stored name that starts with `folder`. */
export function namesIn(folder: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix + folder))
      .map((key) => key.slice((prefix + folder).length));
  } catch {
    return [];
  }
}

/** Calls back when another tab may have written. A tab in the background can miss the event. */
export function onStorageChange(callback: (key: string | null) => void): void {
  addEventListener("storage", ({ key }) => batch(() => callback(key)));
  document.addEventListener("visibilitychange", () => batch(() => callback(null)));
}

const all: Stored<unknown>[] = [];
onStorageChange((key) => {
  for (const stored of all) if (key === null || key === stored.key) stored.refresh();
});

export class Stored<Value> {
  readonly key: string;
  readonly #schema: v.GenericSchema<unknown, Value>;
  readonly #unsaved: string;
  readonly #value: Signal<Value>;
  /** What storage held when last seen. If a write fails, the value lives on in this tab. */
  #seen: string | null = null;

  /** `unsaved` is read in place of a value that was never stored. */
  constructor(name: string, schema: v.GenericSchema<unknown, Value>, unsaved = {}) {
    this.key = prefix + name;
    this.#schema = schema;
    this.#unsaved = JSON.stringify(unsaved);
    this.#value = signal(this.#read());
    all.push(this);
  }

  get value(): Value {
    return this.#value.value;
  }

  refresh(): Value {
    if (readText(this.key) !== this.#seen) this.#value.value = this.#read();
    return this.#value.peek();
  }

  update(change: (value: Value) => Value): void {
    const value = change(this.refresh());
    this.#keep(value, JSON.stringify(value));
  }

  set(changes: Partial<Value>): void {
    this.update((value) => ({ ...value, ...changes }));
  }

  remove(): void {
    this.#keep(v.parse(this.#schema, JSON.parse(this.#unsaved)), null);
  }

  #keep(value: Value, text: string | null): void {
    writeText(this.key, text);
    this.#seen = readText(this.key);
    this.#value.value = value;
  }

  #read(): Value {
    const text = (this.#seen = readText(this.key));
    try {
      return v.parse(this.#schema, JSON.parse(text ?? this.#unsaved));
    } catch {
      tell("Part of what this page had saved is damaged, and was set aside. The rest is kept.");
      writeText(`deduce-unreadable/${this.key}`, text);
      writeText(this.key, null);
      this.#seen = readText(this.key);
      return blank(this.#schema);
    }
  }
}
