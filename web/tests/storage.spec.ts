import { App } from "./support/app";
import { advice, json } from "./support/command";
import { openWithStored, sample } from "./support/samples";
import { expect, serveSite, test } from "./support/site";

test("a reload keeps the moves made since a link, and a half-typed guess", async ({
  app,
  page,
}) => {
  await app.open("turn=crane:bbybb");
  await app.type("moist:bbbby");
  await app.field("Next guess").fill("fau");
  await page.reload();
  await app.expectReply("hint", advice("wordle", "hint", "crane:bbybb moist:bbbby"));
  await expect(app.field("Next guess")).toHaveValue("fau");
});

test("Undo in one tab takes back one move of another, in one game, and Redo restores it", async ({
  app,
  page,
}) => {
  await app.open();
  await app.type("crane:bbybb");
  const other = await app.anotherTab();
  await other.open();
  await other.type("moist:bbbby");
  await other.type("fault:bgbby");
  await other.pick("xAyB");
  await other.type("1234:1A1B");

  await app.expectBoard("crane:bbybb", "moist:bbbby", "fault:bgbby");
  await app.button("Undo").click();
  await app.expectBoard("crane:bbybb", "moist:bbbby");
  await expect(other.rows()).toHaveCount(1);
  await page.reload();
  await app.button("Redo").click();
  await app.expectBoard("crane:bbybb", "moist:bbbby", "fault:bgbby");
});

test("a tab that has missed another's moves does not write over them", async ({ app, page }) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await app.open();
  await app.type("crane:bbybb");
  const other = await app.anotherTab();
  await other.open();
  await other.type("moist:bbbby");
  await page.waitForFunction(() => JSON.stringify(localStorage).includes("moist"));
  await app.button(/^c, tile 1/).click();
  await other.expectBoard("crane:ybybb", "moist:bbbby");
});

test("guesses that were undone are kept when play goes another way", async ({ app }) => {
  await app.open("turn=crane:bbybb");
  await app.type("moist:bbbby");
  await app.button("Undo").click();
  await app.type("fault:bgbby");
  await expect(app.alert()).toContainText("Saved games");
  await app.openSavedGames();
  await app.tap(app.savedGames().getByRole("button").first());
  await app.expectBoard("crane:bbybb", "moist:bbbby");
});

test("a deleted game can be put back", async ({ app }) => {
  await app.open("turn=crane:bbybb");
  await app.tap("New game");
  await app.openSavedGames();
  await app.tap(/^Delete the game/);
  await expect(app.savedGames()).toHaveCount(0);
  await app.tap("Put it back");
  await app.tap("Undo");
  await app.expectBoard("crane:bbybb");
});

for (const [link, option, value] of [
  ["turn=crane:bbybb", "Length", "6"],
  ["turn=crane:bbybb", "Boards", "2"],
  ["turn=crane", "Length", "4"],
  ["game=mastermind&turn=1156:1A0B", "Colours", "4"],
] as const) {
  test(`rows that do not suit ${option} ${value} can be got back after a reload`, async ({
    app,
    page,
  }) => {
    await app.open(link);
    await expect(app.rows()).toHaveCount(1);
    const before = await app.board();
    await app.openOptions();
    await app.field(option).selectOption({ label: value });
    await expect(app.alert()).toContainText("do not suit these options");
    await app.expectBoard();
    await page.reload();
    await app.button("Undo").click();
    await app.expectBoard(...before);
    await app.button("Redo").click();
    await app.expectBoard();
  });
}

test("rows that still suit the options stay", async ({ app }) => {
  await app.open("game=mastermind&turn=1123:1A0B");
  await app.openOptions();
  await app.field("Colours").selectOption({ label: "4" });
  await app.expectReply("hint", json("mastermind", "hint", "1123:1A0B --colors 4"));
  await expect(app.card("Best guesses")).toContainText("4 colours");
});

test("what version 2 stores loads", async ({ app }) => {
  const entries = Object.entries(JSON.parse(sample("state-2.json")) as object);
  await openWithStored(
    app,
    Object.fromEntries(entries.map(([key, value]) => [key, JSON.stringify(value)])),
  );
  await app.expectBoard("crane:bygbb", "start");
  await expect(app.field("Next guess")).toHaveValue("sha");
  await app.button("Redo").click();
  await app.expectReply("hint", advice("wordle", "hint", "crane:bygbb start:bbggb --hard"));
  await app.button("Words").click();
  await expect(app.field("Letters")).toHaveValue("dirty room");
});

test("a damaged game is set aside with a message, and the others load", async ({ app, page }) => {
  const whole = JSON.stringify({ present: { rows: [{ guess: "crane" }] }, changed: 1 });
  const key = "deduce-2/game/wordle.b";
  await openWithStored(app, { "deduce-2/game/wordle.a": whole, [key]: whole.slice(0, 20) });
  await expect(app.alert()).toContainText("damaged");
  await app.expectBoard("crane");
  expect(
    await page.evaluate((name) => localStorage.getItem(name), `deduce-unreadable/${key}`),
  ).toBe(whole.slice(0, 20));
});

test("without storage it says so, and play goes on", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await app.open();
  await app.type("crane:bbybb");
  await app.type("moist:bbbby");
  await expect(app.alert()).toContainText("will not save");
  await app.button("Undo").click();
  await app.expectBoard("crane:bbybb");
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
  await app.expectReply("hint", advice("wordle", "hint", "crane:bygbb"));
  await page.getByRole("link", { name: "Credits and licences" }).click();
  await expect(page.locator("body")).toContainText("Kevin Atkinson");
  await page.close();
});
