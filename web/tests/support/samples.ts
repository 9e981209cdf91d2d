import { readFileSync } from "node:fs";
import type { App } from "./app";

export const sample = (name: string) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8").trim();

/** Opens the page for the first time in a browser that holds these entries already. */
export async function openWithStored(app: App, entries: Record<string, string>) {
  await app.page.goto(`${app.site}icon.svg`);
  await app.page.evaluate((all) => Object.assign(localStorage, all), entries);
  await app.open();
}
