import { advice, json } from "./support/command";
import { expect, test } from "./support/site";

const guesses = "crane moist tipsy";

test("typed guesses get the command's grades", async ({ app }) => {
  await app.open("view=review");
  await app.field("Guesses").fill(guesses);
  const review = advice("wordle", "review", guesses);
  await app.expectReply("review", review);
  const scores = [review, ...(review.turns ?? [])].flatMap(({ skill, luck }) => [
    String(skill),
    String(luck),
  ]);
  await expect(app.card("Skill and luck").getByRole("definition")).toHaveText(scores);
  for (const { sentence } of [review.turning_point ?? { sentence: "?" }, ...(review.turns ?? [])])
    await expect(app.card("Skill and luck")).toContainText(sentence);
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.tap("Copy a summary to share");
  await expect(app.button(/^Copied/)).toBeVisible();
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toBe(review.summary);
  await expect(app.card("How Deduce would have played").getByRole("listitem")).toHaveCount(
    review.deduce_turns?.length ?? NaN,
  );
});

test("share text asks for its guesses, and then gets the same grades", async ({ app, page }) => {
  await app.open("view=review");
  await app.field("Share text").fill("Wordle 1,234 3/6\n\n⬛⬛⬛⬛⬛\n⬛⬛🟨🟩🟨\n🟩🟩🟩🟩🟩");
  await expect(page.getByRole("alert")).toContainText("guess");
  await app.field("Guesses").fill(guesses);
  await app.expectReply("review", advice("wordle", "review", guesses));
});

test("an unfinished peg game is graded against its secret", async ({ app }) => {
  await app.open("view=review");
  await app.openOptions();
  await app.field("Game").selectOption("Mastermind");
  await app.field("Guesses").fill("1122, 1344");
  await app.field("Secret").fill("3526");
  await app.expectReply("review", json("mastermind", "review", "1122 1344 --secret 3526"));
  await expect(app.card("Skill and luck")).toContainText("Not won");
});

test("what is left from before is shown, and Clear removes it", async ({ app }) => {
  await app.open("view=review&mode=hard&review.guesses=crane&review.secret=watch");
  await app.open("boards=2");
  await app.button("Review").click();
  await app.field("Guesses").fill("brain catch");
  await app.expectReply("review", advice("wordle", "review", "brain catch --hard --secret watch"));
  await expect(app.card("Skill and luck")).toContainText(/hard mode.*secret watch/);
  await app.button("Clear").click();
  await app.field("Guesses").fill(guesses);
  await app.expectReply("review", advice("wordle", "review", guesses));
  await app.button("Undo").click();
  await expect(app.field("Guesses")).toHaveValue("brain catch");
});

test("the board's review takes nothing from a typed one, or from the last game", async ({
  app,
}) => {
  await app.open("view=review&review.guesses=brain&review.secret=watch");
  await app.open("view=review&turn=brain:bbybb&review.secret=patch");
  await app.expectReply("review", advice("wordle", "review", "brain --secret patch"));
  await app.button("Wordle").click();
  await app.tap("New game");
  await app.type("tipsy:ggggg");
  await app.button("Review").click();
  await app.expectReply("review", advice("wordle", "review", "tipsy"));
});
