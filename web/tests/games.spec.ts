/** Each kind of feedback is drawn and taken in, practised and simulated. */
import { command, json } from "./support/command";
import { expect, test } from "./support/site";

test("Woodle and Jotto take counts, and an anagram is no win", async ({ app }) => {
  await app.open();
  await app.pick("Woodle");
  await app.type("crane");
  await app.field("In place").selectOption({ label: "1" });
  await app.field("Elsewhere").selectOption({ label: "2" });
  await expect(
    app.card(`${json("woodle", "filter", "crane:1A2B").remaining} words left`),
  ).toBeVisible();

  await app.pick("Jotto");
  await app.type("least");
  await app.field("Shared").selectOption({ label: "5" });
  await expect(app.card(/^\d+ words left/)).toContainText("steal");
  await app.type("steal");
  await app.tap("It won");
  await expect(app.card("Solved in 2 guesses")).toContainText("Skill");
  await app.page.goto(await app.copyLink());
  await expect(app.field("Shared").last().locator(":checked")).toHaveText("win");
});

test("a tile of Word Peaks points up or down, and stays right", async ({ app }) => {
  await app.open("game=peaks&turn=crane");
  const tiles = app
    .rows()
    .last()
    .getByRole("button", { name: /, tile / });
  await tiles.first().focus();
  await app.page.keyboard.type("hlghh");
  await expect(tiles.nth(1)).toHaveAccessibleName("r, tile 2, earlier");
  await expect(
    app.card(`${json("peaks", "filter", "crane:hlghh").remaining} words left`),
  ).toBeVisible();
  await app.type("shaft");
  await app.tap("The rest are earlier");
  expect(await app.copyLink()).toContain("turn=shaft:llgll");
});

test("Fibble takes no green on trust, and says why it has no strategy", async ({ app }) => {
  await app.open("game=fibble&turn=crane:gbbbb&turn=cloud");
  await app.tap("All grey");
  await app.expectBoard("crane:gbbbb", "cloud:bbbbb");
  await app.button("Strategy").click();
  await expect(app.alert()).toContainText("No strategy can be proven");
  await expect(app.button("Solve")).toBeDisabled();
});

test("Mathler asks for its target, and again for the next game", async ({ app }) => {
  await app.open("game=mathler");
  await app.field("Target").fill("4x");
  await app.tap("Set");
  await expect(app.alert()).toContainText("whole number");
  await app.field("Target").fill(" 42 ");
  await app.tap("Set");
  await app.expectHints(json("mathler", "hint", "--target 42"));
  await app.type("12*3+5");
  await app.tap("All grey");
  await expect(app.rows()).toContainText("does not equal 42");
  await app.tap("New game");
  await expect(app.field("Target")).toHaveValue("");
  await app.button("Undo").click();
  await expect(app.field("Target")).toHaveValue("42");
});

test("a new Nerdle board has reordered wins, and a link without them has none", async ({ app }) => {
  const turns = [
    `12+46=58:${command("nerdle score 12+46=58 12+35=47").trim()}`,
    "35+12=47:gggggggg",
  ];
  await app.open();
  await app.pick("Nerdle");
  for (const turn of turns) await app.type(turn);
  await expect(app.card("Solved in 2 guesses")).toContainText("Skill");
  const link = await app.copyLink();
  await app.page.goto(link.replace("&commutative=true", "").replace("view=play", "view=review"));
  await expect(app.card("Nothing fits yet")).toBeVisible();
});

test("a practice game is the command's, and hides its answer until asked", async ({ app }) => {
  const played = JSON.parse(command("wordle play --seed 5 --json", "crane\nmoist\n/quit\n")) as {
    turns: { guess: string; feedback: string }[];
    secrets: [string];
  };
  await app.open("seed=5&limit=2");
  await app.field("Next guess").fill("xxxxx");
  await app.tap("Add");
  await expect(app.alert()).toContainText("Xxxxx is not among");
  await app.type("crane");
  await app.page.reload();
  await expect(app.rows()).toHaveCount(1);
  await app.type("moist");
  await app.expectBoard(...played.turns.map(({ guess, feedback }) => `${guess}:${feedback}`));
  await app.settled();
  expect(await app.text()).not.toContain(played.secrets[0]);
  await app.tap("Show the secret");
  await expect(app.card("The game is lost")).toContainText(`The secret was ${played.secrets[0]}`);

  await app.tap("Play again");
  await app.tap("End practice");
  await expect(app.card("Best guesses")).toBeVisible();
});

test("a simulation is the command's, and can be cancelled", async ({ app }) => {
  await app.open("view=strategy&game=fibble");
  await app.tap("Simulate");
  await app.tap("Cancel");
  await expect(app.button("Simulate")).toBeVisible();
  await app.open("view=strategy&game=mathler&length=5&target=42");
  await app.tap("Simulate");
  const { average } = json("mathler", "simulate", "--length 5 --target 42");
  await expect(app.card("Simulate the hints")).toContainText(
    `Average${average?.toFixed(3) ?? "?"}`,
  );
});

test("Quordle is in the list of games, and keeps its game beside Wordle's", async ({ app }) => {
  await app.open("turn=crane:bygbb");
  await app.type("moist");
  await app.pick("Quordle");
  await expect(app.rows()).toHaveCount(0);
  await expect(app.page.getByText(/^Options.*4 boards/)).toBeVisible();
  await app.type("slate");
  await app.pick("Wordle");
  await expect(app.rows()).toHaveCount(2);
  await app.pick("Quordle");
  await expect(app.rows()).toHaveCount(1);
});
