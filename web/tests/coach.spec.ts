/** Help for a daily player: everyday words, nudges, ratings and an opener. */
import { json } from "./support/command";
import { expect, test } from "./support/site";

test("the best everyday word leads, and the very best stands beside it", async ({ app, page }) => {
  const saving = (turns: string) => {
    const [everyday] = json("wordle", "hint", `${turns} --vocabulary common`).suggestions;
    const [best] = json("wordle", "hint", `${turns} --top 1`).suggestions;
    return { turns, everyday, best, saved: (everyday?.cost ?? NaN) - (best?.cost ?? NaN) };
  };
  const found = ["batch:bgggg", "night:bgggg", "shave:gggbg", "bound:bgggg", "crane:bygbb"]
    .map(saving)
    .find(({ saved }) => saved > 0.01);
  if (!found?.everyday || !found.best) throw new Error("No rare word is better in any of these.");
  await app.open(`turn=${found.turns}`);
  await expect(app.suggestions().first()).toHaveText(found.everyday.guess);
  const beside = page.locator(".very-best");
  await expect(beside.getByRole("button")).toHaveText(found.best.guess);
  await expect(beside).toContainText(
    found.everyday.risk - found.best.risk >= 0.005
      ? "cuts the risk of losing"
      : `${found.saved.toFixed(2)} guesses`,
  );

  await app.tap(`More about ${found.everyday.guess}`);
  await expect(
    page.getByRole("link", { name: `Look up “${found.everyday.guess}”` }),
  ).toHaveAttribute("href", `https://en.wiktionary.org/wiki/${found.everyday.guess}`);
  await app.openOptions();
  await app.field("Suggest rare words too").check();
  await expect(app.suggestions().first()).toHaveText(found.best.guess);
  await expect(beside).toHaveCount(0);
});

test("nudges come by degrees, and start again with each turn", async ({ app }) => {
  await app.open("turn=crane");
  await app.field("Only nudge me, and name no answer").check();
  await app.setFeedback(app.rows().first(), "bygbb");
  const { nudges } = json("wordle", "nudge", "crane:bygbb --level 3");
  const said = app.card("Nudges").getByRole("status").getByRole("paragraph");
  for (const [level, ask] of ["Give me a nudge", /^What should/, /^Tell me one/].entries()) {
    await expect(said).toHaveCount(level);
    await app.tap(ask);
  }
  await expect(said).toHaveText(nudges);
  await app.type("moist:bbbyb");
  await expect(said).toHaveCount(0);
});

test("a reveal that is as good as the answer is warned of first", async ({ app }) => {
  await app.open("turn=rigor:bgggg");
  await app.setSpoilerFree();
  for (const ask of ["Give me a nudge", /^What should/]) await app.tap(ask);
  for (const reveal of [/^Tell me one/, "Reveal the best guesses", "Reveal the words"]) {
    await app.tap(reveal);
    await expect(app.alert()).toContainText("the answer");
    expect(await app.text()).not.toContain("vigor");
    await app.tap("Not yet");
  }
  await app.button("Reveal the words").dblclick();
  await expect(app.alert()).toContainText("Only one word is left");
  await app.tap("Show it anyway");
  await expect(app.card("1 word left")).toContainText("vigor");

  await app.open("turn=crane:bygbb");
  await app.tap("Reveal the best guesses");
  await expect(app.suggestions().first()).toBeVisible();
});

test("a word is rated before it is played, and no other is named", async ({ app, page }) => {
  await app.open("turn=crane:bybbb&turn=moist:bbgyg");
  await app.setSpoilerFree();
  await app.field("Next guess").fill("fuzz");
  await expect(app.button("Rate my word")).toHaveCount(0);
  await app.field("Next guess").fill("FUZZY");
  await app.tap("Rate my word");
  const rest = "crane:bybbb moist:bbgyg --guess fuzzy --vocabulary common";
  const [rating] = json("wordle", "rate", rest).ratings;
  const shown = page.getByRole("status").filter({ hasText: "Skill" });
  await expect(shown.getByRole("definition")).toHaveText(String(rating?.skill));
  await expect(shown).toContainText(rating?.verdict ?? "?", { ignoreCase: true });
  expect(await app.text()).not.toContain("shirt");
  await expect(app.rows()).toHaveCount(2);
  await app.field("Next guess").fill("skirt");
  await expect(shown).toHaveCount(0);
});

test("a saved opener is offered in each game, word by word", async ({ app, page }) => {
  await app.open();
  const best = (await app.suggestions().first().textContent()) ?? "";
  await app.tap(`More about ${best}`);
  await app.tap("Make it my opener");
  await expect(app.button(`Play your opener, ${best}`)).toBeVisible();

  await app.openOptions();
  await app.field("Your opener").fill("ADIEU, sto");
  await expect(page.getByText("Each word needs 5 letters")).toBeVisible();
  await app.field("Your opener").fill("ADIEU, story");
  await page.reload();
  await app.tap("Play your opener, adieu");
  await app.setFeedback(app.rows().last(), "ybbyb");
  await app.tap("Play your opener, story");
  await app.expectBoard("adieu:ybbyb", "story");
  await app.tap("New game");
  await expect(app.button("Play your opener, adieu")).toBeVisible();
  await app.type("crane:bygbb");
  await expect(app.button(/^Play your opener/)).toHaveCount(0);
});
