/** An answer that the list lacks is not the player's mistake. */
import { expect, test } from "./support/site";

test("the page shows what is known of the word, and takes it as the answer", async ({ app }) => {
  await app.open("turn=batch:bgggg&turn=catch:bgggg&turn=hatch:bgggg");
  await app.openOptions();
  await app.chooseFile("Allowed guesses", "few.txt", "batch\ncatch\nhatch\n");
  const card = app.card("Nothing fits yet");
  await expect(card).toContainText("missing from the list");
  await expect(card.getByRole("img", { name: /^Known letters/ })).toHaveText("?atch");
  await expect(card).toContainText("It has no b.");

  await app.type("zatch:ggggg");
  await expect(app.card("Solved in 4 guesses")).toContainText("Skill");
  await app.tap("Review this game");
  await expect(app.card("Skill and luck").getByRole("listitem")).toHaveCount(4);
  await expect(app.card("Skill and luck")).toContainText("not in the list");
});
