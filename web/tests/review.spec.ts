import { json } from "./support/command";
import { expect, test } from "./support/site";

const guesses = "crane moist tipsy";

test("typed guesses get the command's grades", async ({ app }) => {
  await app.open("view=review");
  await app.field("Guesses").fill(guesses);
  const review = json("wordle", "review", guesses);
  await app.expectReply("review", review);
  const scores = review.turns.flatMap(({ skill, luck }) => [String(skill), String(luck)]);
  await expect(app.card("Skill and luck").getByRole("definition")).toHaveText(scores);
  await expect(app.card("How Deduce would have played").getByRole("listitem")).toHaveCount(
    review.deduce_turns.length,
  );
});

test("share text asks for its guesses, and then gets the same grades", async ({ app, page }) => {
  await app.open("view=review");
  await app.field("Share text").fill("Wordle 1,234 3/6\n\n⬛⬛⬛⬛⬛\n⬛⬛🟨🟩🟨\n🟩🟩🟩🟩🟩");
  await expect(page.getByRole("alert")).toContainText("guess");
  await app.field("Guesses").fill(guesses);
  await app.expectReply("review", json("wordle", "review", guesses));
});

test("an unfinished peg game is graded against its secret", async ({ app }) => {
  await app.open("view=review");
  await app.field("Game").selectOption("Mastermind");
  await app.field("Guesses").fill("1122, 1344");
  await app.field("Secret").fill("3526");
  await app.expectReply("review", json("mastermind", "review", "1122 1344 --secret 3526"));
  await expect(app.card("Skill and luck")).toContainText("Not won");
});
