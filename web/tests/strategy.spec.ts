import type { Solution } from "../src/engine/protocol";
import type { App } from "./support/app";
import { command, json } from "./support/command";
import { expect, test } from "./support/site";

/** Downloads the strategy, and returns what the command's `verify` makes of the file. */
async function verifyDownload(app: App, button: string, game: string, flags = "") {
  const downloading = app.page.waitForEvent("download");
  await app.button(button).click();
  const download = await downloading;
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  return JSON.parse(command(`${game} verify ${file} ${flags}--json`)) as unknown;
}

const outcome = ({ guess, total, remaining, distribution, proven }: Solution) => ({
  guess,
  total,
  remaining,
  distribution,
  proven,
});

test("the solve is the command's, survives a reload, and its file verifies", async ({
  app,
  page,
}) => {
  await app.open("turn=crane:bygbb");
  await app.button("Strategy").click();
  await app.button("Solve").click();
  await expect(page.getByText("Proven optimal", { exact: true })).toBeVisible();
  const expected = json("wordle", "solve", "crane:bygbb");
  expect(outcome(await app.reply("solve"))).toEqual(outcome(expected));

  await page.reload();
  await expect(page.getByLabel("Games won in each").getByRole("definition")).toHaveText(
    expected.distribution.map(String),
  );
  expect(await verifyDownload(app, "Download JSON", "wordle")).toMatchObject({
    valid: true,
    total: expected.total,
  });
});

test("following the tree wins a whole game", async ({ app, page }) => {
  const secret = "6325";
  await app.open("view=strategy&game=mastermind&first=1123");
  await app.button("Solve").click();
  const tree = app.card("Browse the tree");
  const nextGuess = async () =>
    (await tree.getByRole("status").getByRole("img").innerText()).replace(/\s/g, "");
  let guesses = 1;
  for (let guess = await nextGuess(); guess !== secret; guess = await nextGuess(), guesses++) {
    const feedback = command(`mastermind score ${guess} ${secret}`).trim();
    await tree.getByRole("listitem").filter({ hasText: feedback }).getByRole("button").click();
  }
  expect(guesses).toBeLessThanOrEqual(6);
  await expect(app.card("Strategy")).toContainText("5,625");
  await page.getByText("Back to here").first().click();
  expect(await nextGuess()).toBe("1123");
  expect(await verifyDownload(app, "Download .tree", "mastermind")).toMatchObject({
    valid: true,
    total: 5625,
  });
});

test("stopping keeps the best so far, marked as not proven", async ({ app, page }) => {
  await app.open("view=strategy&game=mastermind&length=5&colors=6");
  await app.button("Solve").click();
  await expect(app.card("Solving…")).toContainText("Best so far");

  // The solve has a worker of its own, so the other views go on working.
  await app.button("Words").click();
  await app.button("dirty room").click();
  await expect(page.getByText("dormitory")).toBeVisible();
  await app.button("Strategy").click();

  await app.button("Stop and keep the best").click();
  await expect(page.getByText("Stopped: not proven", { exact: true })).toBeVisible();
  const { proven, total } = await app.reply("solve");
  expect(proven).toBe(false);
  expect(await verifyDownload(app, "Download JSON", "mastermind", "--length 5 ")).toMatchObject({
    valid: true,
    total,
  });
});

test("it says when no strategy exists, and when it cannot solve", async ({ app, page }) => {
  await app.open("view=strategy&game=mastermind&limit=3");
  await app.button("Solve").click();
  await expect(app.card("No strategy")).toContainText("within the guess limit");
  await app.open("view=strategy&boards=2");
  await app.button("Solve").click();
  await expect(page.getByRole("alert")).toContainText("one board");
});
