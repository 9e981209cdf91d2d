import { readFileSync } from "node:fs";
import { App } from "./support/app";
import { json } from "./support/command";
import { expect, serveSite, test } from "./support/site";

const sample = (name: string) =>
  readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8").trim();

async function openWithSaved(app: App, saved: string) {
  await app.open();
  await app.page.evaluate((text) => localStorage.setItem("deduce", text), saved);
  await app.page.reload();
}

test("a reload keeps the moves made since a link, and a half-typed guess", async ({
  app,
  page,
}) => {
  await app.open("turn=crane:bbybb");
  await app.type("moist:bbbby");
  await app.field("Next guess").fill("fau");
  await page.reload();
  await app.expectReply("hint", json("wordle", "hint", "crane:bbybb moist:bbbby"));
  await expect(app.field("Next guess")).toHaveValue("fau");
});

test("a second tab does not overwrite the first one's game", async ({ app, context, site }) => {
  const other = await App.watching(await context.newPage(), site);
  await other.open("view=words");
  await app.open("turn=crane:bbybb");
  await app.type("moist");
  await other.button("dirty room").click();
  await other.page.reload();
  await other.button("Wordle").click();
  await expect(other.rows()).toHaveCount(2);
});

test("a saved state of version 1 loads", async ({ app, page }) => {
  await openWithSaved(app, sample("state-1.json"));
  await app.expectReply(
    "hint",
    json("wordle", "hint", "crane:bygbb --hard --ban guard --max-guesses 7"),
  );
  await expect(app.field("Next guess")).toHaveValue("sha");
  await app.button("Numbers").click();
  await app.expectReply(
    "hint",
    json("mastermind", "hint", "12345:1A3B --length 5 --colors 7 --no-repeats"),
  );
  await app.button("Wordle").click();
  const saved = await page.evaluate(() => localStorage.getItem("deduce") ?? "");
  expect(JSON.parse(saved)).toMatchObject(
    JSON.parse(sample("state-1.json")) as Record<string, unknown>,
  );
});

test("a link of version 1 opens, and is written the same again", async ({ app, page, site }) => {
  await page.goto(site + sample("link-1.txt"));
  await app.expectReply(
    "hint",
    json("nerdle", "hint", "4+9=13:bbbyyb,ybbgbb --length 6 --boards 2"),
  );
  expect(await app.copyLink()).toBe(site + sample("link-1.txt"));
});

test("a link reproduces each view in another browser", async ({ app, browser, site }) => {
  await openWithSaved(app, sample("state-1.json"));
  const other = await App.watching(await browser.newPage(), site);
  const form = ({ page }: App) =>
    page
      .locator("main :is(input, select, textarea):not([aria-label='Next guess']), main .row")
      .evaluateAll((elements) =>
        elements.map(
          (element) => element.getAttribute("aria-label") ?? (element as HTMLInputElement).value,
        ),
      );
  for (const view of ["Wordle", "Numbers", "Words", "Review", "Strategy"]) {
    await app.button(view).click();
    await other.page.goto(await app.copyLink());
    await expect(other.button(view)).toHaveAttribute("aria-current", "page");
    await expect(async () => expect(await form(other)).toEqual(await form(app))).toPass();
  }
  await other.page.close();
});

test("opening a link can be undone", async ({ app }) => {
  await app.open("turn=crane:bbybb");
  await app.open("turn=moist:bbbby");
  await expect(app.rows()).toHaveAccessibleName("Turn 1: moist");
  await app.button("Undo").click();
  await expect(app.rows()).toHaveAccessibleName("Turn 1: crane");
});

test("a damaged link gets a message and changes nothing", async ({ app, page, site }) => {
  await app.open("turn=crane:bbybb");
  for (const link of [
    "v=2",
    "%E0%A4%A",
    "v=1&turn=cra",
    "v=1&game=chess",
    "v=1&length=x",
    "v=1&fold=tr",
  ]) {
    await page.goto(`${site}#${link}`);
    await expect(page.getByRole("alert")).toContainText("link is damaged");
    await expect(app.rows()).toHaveAccessibleName("Turn 1: crane");
    await app.button("Dismiss").click();
  }
});

test("a link that the engine refuses can be mended", async ({ app, page }) => {
  await app.open("turn=crane:bby");
  await expect(page.getByRole("alert")).toContainText("bby");
  await app.button("Remove turn 1").click();
  await expect(app.suggestions().first()).toBeVisible();

  await app.open("answers=elsewhere.txt");
  await expect(page.getByRole("alert")).toContainText("elsewhere.txt");
  await app.openOptions();
  await app.button("Remove elsewhere.txt").click();
  await expect(app.suggestions().first()).toBeVisible();
});

test("a damaged saved state gets a message, and is set aside", async ({ app, page }) => {
  for (const saved of [
    sample("state-1.json").slice(0, 200),
    '{"version":2}',
    '{"version":1,"boards":7}',
  ]) {
    await openWithSaved(app, saved);
    await expect(page.getByRole("alert")).toContainText("saved games are damaged");
    await expect(app.field("Next guess")).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem("deduce-unreadable"))).toBe(saved);
  }
});

test("it works offline after the first visit", async ({ browser }) => {
  const server = await serveSite();
  const page = await browser.newPage({ serviceWorkers: "allow" });
  const app = await App.watching(page, server.url);
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.close();
  await page.context().setOffline(true);

  await page.reload();
  await app.type("crane:bygbb");
  await app.expectReply("hint", json("wordle", "hint", "crane:bygbb"));
  await page.getByRole("link", { name: "Credits and licences" }).click();
  await expect(page.locator("body")).toContainText("Kevin Atkinson");
  await page.close();
});
