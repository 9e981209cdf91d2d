import type { App } from "./support/app";
import { command, json } from "./support/command";
import { expect, test } from "./support/site";

/** Plays the page's best guess until it wins, and checks each position against the command. */
async function playWholeGame(app: App, game: string, secrets: string[], flags: string[] = []) {
  const turns: string[] = [];
  const unsolved = new Set(secrets);
  while (unsolved.size > 0) {
    const rest = [...turns, ...flags].join(" ");
    const hint = json(game, "hint", rest);
    const filter = json(game, "filter", rest);
    await app.expectReply("hint", hint);
    const shown = await app.reply("filter");
    expect(shown.remaining).toBe(filter.remaining);
    expect(shown.secrets[0]?.secret).toBe(filter.secrets[0]?.secret);
    await expect(
      app.card(new RegExp(`^${filter.remaining.toLocaleString("en")} \\w+ left$`)),
    ).toBeVisible();

    const guess = hint.suggestions[0]?.guess ?? "";
    await expect(app.suggestions().first()).toHaveAccessibleName(`Play ${guess}`);
    await app.suggestions().first().click();
    const score = (secret: string) => command(`${game} score ${guess} ${secret}`).trim();
    const feedback = secrets.map((secret) => (unsolved.has(secret) ? score(secret) : "")).join(",");
    const row = app.rows().nth(turns.length);
    await expect(row.getByText(/solved/)).toHaveCount(secrets.length - unsolved.size);
    await app.setFeedback(row, feedback);
    turns.push(`${guess}:${feedback}`);
    unsolved.delete(guess);
  }
  await expect(app.card(`Solved in ${turns.length} guesses`)).toBeVisible();
}

test("a whole game of Wordle in hard mode, and its review", async ({ app }) => {
  await app.open();
  await app.openOptions();
  await app.field("Legal guesses").selectOption("Hard mode");
  await playWholeGame(app, "wordle", ["plumb"], ["--hard"]);
  const guesses = await app.rows().count();
  await app.button("Review this game").click();
  await expect(app.card("Skill and luck").getByRole("listitem")).toHaveCount(guesses);
});

test("a whole game on two boards", async ({ app }) => {
  await app.open();
  await app.openOptions();
  await app.field("Boards").selectOption({ label: "2" });
  await playWholeGame(app, "wordle", ["chair", "money"], ["--boards 2"]);
});

for (const [game, title, secret] of [
  ["number", "xAyB", "7207"],
  ["bulls", "Bulls and Cows", "0592"],
  ["mastermind", "Mastermind", "6325"],
  ["nerdle", "Nerdle", "9*8-7=65"],
] as const) {
  test(`a whole game of ${title}`, async ({ app, page }) => {
    await app.open();
    await app.button("Numbers").click();
    await page.getByRole("radio", { name: title }).check();
    await playWholeGame(app, game, [secret]);
  });
}

test("the keypad enters a code", async ({ app }) => {
  await app.open("game=mastermind");
  for (const key of ["1", "1", "5", "Erase", "2", "2", "Add"]) await app.button(key).click();
  await expect(app.rows()).toHaveAccessibleName("Turn 1: 1122");
  await expect(app.card("256 codes left")).toBeVisible();
});

test("any row can be edited or removed, and each change undone", async ({ app }) => {
  await app.open("turn=crane:bbybb&turn=moist:bbbby");
  await app.button("Edit turn 1").click();
  await app.field("Guess of turn 1").fill("SHAPE");
  await app.button("Save").click();
  await app.expectReply("hint", json("wordle", "hint", "shape:bbybb moist:bbbby"));
  await app.button("Remove turn 1").click();
  await app.expectReply("hint", json("wordle", "hint", "moist:bbbby"));
  await app.button("New game").click();
  await expect(app.rows()).toHaveCount(0);
  for (let step = 0; step < 3; step++) await app.button("Undo").click();
  await app.expectReply("hint", json("wordle", "hint", "crane:bbybb moist:bbbby"));
});

test("a mistyped guess gets a message and loses nothing", async ({ app, page }) => {
  await app.open("turn=crane:bbybb");
  await app.field("Next guess").fill("mois");
  await app.button("Add").click();
  await expect(page.getByRole("alert")).toContainText("4 letters");
  await expect(page.getByRole("alert")).not.toContainText("--");
  await expect(app.field("Next guess")).toHaveValue("mois");
  await expect(app.rows()).toHaveCount(1);
});

test("one tap accepts a repair", async ({ app }) => {
  await app.open("turn=rigor:ygggg");
  await app.expectReply("filter", json("wordle", "filter", "rigor:ygggg"));
  await app.button(/Fix turn 1.*vigor/).click();
  await app.expectReply("filter", json("wordle", "filter", "rigor:bgggg"));
  await expect(app.card("1 word left")).toContainText("vigor");
});

test("it says why a word is out", async ({ app, page }) => {
  await app.open("turn=limit:bybbg");
  await app.field("Why is it ruled out?").fill("unfit");
  const report = JSON.parse(command("wordle filter limit:bybbg --why unfit --json")) as {
    why: { reason: string };
  };
  await expect(page.getByText(report.why.reason)).toBeVisible();
  await app.field("Why is it ruled out?").fill("input");
  await expect(page.getByText("“input” still fits")).toBeVisible();
});

test("a banned guess is no longer suggested", async ({ app }) => {
  await app.open("turn=crane:bygbb");
  const guess = json("wordle", "hint", "crane:bygbb").suggestions[0]?.guess ?? "";
  await app.button(new RegExp(`^Ban ${guess}`)).click();
  await app.expectReply("hint", json("wordle", "hint", `crane:bygbb --ban ${guess}`));
});

test("spoiler-free mode shows counts until asked for more", async ({ app, page }) => {
  await app.open("turn=rigor:bgggg");
  await app.button("Display").click();
  await page.getByLabel("Spoiler-free").check();
  await page.keyboard.press("Escape");
  await expect(app.card("1 word left")).toBeVisible();
  expect(await page.content()).not.toContain("vigor");
  await app.button("Reveal the words").click();
  await expect(app.card("1 word left")).toContainText("vigor");
  await app.setFeedback(app.rows().first(), "ygggg");
  await expect(app.card("Nothing fits yet")).toBeVisible();
  expect(await page.content()).not.toContain("vigor");
});

test("another length", async ({ app }) => {
  await app.open();
  await app.openOptions();
  await app.field("Length").selectOption({ label: "6" });
  await app.type("planet:bbygyb");
  await app.expectReply("hint", json("wordle", "hint", "planet:bbygyb --length 6"));
});

test("a list of one's own is kept, and a bad file does not replace it", async ({ app, page }) => {
  await app.open();
  await app.openOptions();
  await app.chooseFile("Possible answers", "mine.txt", "\uFEFFNIÑOS\r\n\r\nseñor\r\nárbol\r\n");
  await expect(app.card("3 words left")).toContainText("niños");
  await app.chooseFile("Possible answers", "mine.txt", Buffer.from("se\xf1or\n", "latin1"));
  await expect(page.getByRole("alert")).toContainText("UTF-8");
  await page.reload();
  await expect(app.card("3 words left")).toContainText("señor");
  await app.openOptions();
  await app.chooseFile("Possible answers", "mine.txt", "señor\nárbol\n");
  await expect(app.card("2 words left")).toBeVisible();
});
