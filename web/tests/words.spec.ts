import { command } from "./support/command";
import { expect, test } from "./support/site";

test("anagrams come as one types, with the command's count", async ({ app }) => {
  await app.open("view=words");
  await app.field("Letters").pressSequentially("Dirty room!");
  const count = Number(command("anagram dirtyroom --count"));
  const results = app.card(`${count.toLocaleString("en")} anagrams`);
  await expect(results.getByRole("listitem").first()).toHaveText("dormitory");

  await app.openOptions();
  await app.field("Most words").selectOption({ label: "2" });
  await app.settled();
  const lines = command("anagram dirtyroom --max-words 2").trim().split("\n");
  const sorted = (texts: string[]) => texts.map((text) => text.split(" ").sort().join(" ")).sort();
  await expect
    .poll(async () =>
      sorted(
        await app
          .card(/^\d+ anagrams/)
          .getByRole("listitem")
          .allTextContents(),
      ),
    )
    .toEqual(sorted(lines));
});

test("a Spelling Bee and a rack have the command's words, with their marks", async ({
  app,
  page,
}) => {
  await app.open("view=words&tool=pattern");
  await app.tap("Spelling Bee");
  const bee = command("words --only aelnpty --has y --min-length 4").trim().split("\n");
  const found = app.card(`${bee.length} words`).getByRole("listitem");
  await expect(found.locator("bdi")).toHaveText(bee.slice(0, 60));
  await expect(found.filter({ hasText: "all letters" }).first()).toContainText("penalty");
  await app.field("Pattern").fill("p[ae");
  await expect(app.alert()).toContainText("without its ]");

  await app.open("view=words&letters=retina?&partial=true");
  await expect(page.getByRole("heading", { name: "7 letters" })).toBeVisible();
  await expect(page.getByRole("listitem").first()).toHaveText("certain ? = c");
  await app.field("Letters").fill("quiz?");
  await app.openOptions();
  await app.field("Order").selectOption("Scrabble score");
  await expect(page.getByRole("listitem").first()).toHaveText("quiz 22 pts");
});

test("a search without end gives way to the next one", async ({ app }) => {
  await app.open("view=words&letters=thequickbrownfoxjumpsoverthelazydogandrunsbackhome");
  await expect(app.card("Anagrams")).toContainText(/Searching|Counting/);
  await app.field("Letters").fill("dirty room");
  await expect(app.card(/^[\d,]+ anagrams$/)).toContainText("dormitory");
});

test("jumbles are solved as by the command", async ({ app, page }) => {
  await app.open("view=words");
  await page.getByRole("radio", { name: "Jumbles" }).check();
  await app.field("Scrambled words").fill("nwes, woood xqz");
  await app.expectReply("riddle", JSON.parse(command("riddle nwes woood xqz --best --json")));
  await expect(page.getByRole("list", { name: "nwes" })).toContainText("news");
  await expect(app.card("Solutions")).toContainText("Not found");
});

test("one box takes each classic format", async ({ app, page }) => {
  await app.open("view=words&tool=classic");
  for (const [example, line] of [
    ["Colour blocks", "wordle filter"],
    ["Guess the number", "number answer"],
    ["Word riddle", "riddle"],
  ] as const) {
    await app.field("Input").fill("");
    await app.tap(example);
    const printed = command(line, await app.field("Input").inputValue());
    expect(printed).not.toMatch(/^(NA|not found|)\n?$/);
    await expect(app.field("Result")).toHaveText(printed);
    await expect(app.card("Output")).toContainText(example);
  }
  await app.field("Input").fill("p 3\nt 4");
  await expect(page.getByRole("alert")).toContainText("END");
});

test("pasted text and the words of a list stay text", async ({ app, page }) => {
  const markup = "<i>slanted</i>";
  await app.open("view=words&tool=classic");
  await app.field("Input").fill(`${markup}\n${markup}`);
  await expect(app.field("Result")).toHaveText(markup);

  await page.getByRole("radio", { name: "Jumbles" }).check();
  await app.openOptions();
  await app.chooseFile("Dictionary", "<i>.txt", `${markup}\n`);
  await app.field("Scrambled words").fill(markup);
  await expect(page.getByRole("list", { name: markup })).toContainText(markup);
  await expect(page.locator("i")).toHaveCount(0);
});

test("rearrangements come first", async ({ app, page }) => {
  await app.open("view=words&tool=riddle&riddles=losot");
  const solutions = page.getByRole("list", { name: "losot" }).getByRole("listitem");
  await expect(solutions.first()).toContainText("rearranged");
  await expect(solutions.last()).toContainText("repeats dropped");
});

test("a classic format is told apart as the command reads it", async ({ app }) => {
  const turns = "2\n1234 3A0B\n5234 4A0B";
  await app.open("view=words&tool=classic");
  for (const [input, format, line] of [
    [`\`\`\`\n${turns}\n\`\`\``, "Guess the number", "number answer"],
    ["dne\nend", "Word riddle", "riddle"],
    [`# from the course\n${turns}`, "Guess the number", "number answer"],
  ] as const) {
    await app.field("Input").fill(input);
    await expect(app.card("Output")).toContainText(format);
    await expect(app.field("Result")).toHaveText(command(line, input));
  }
});

test("anagrams say which options they were found under", async ({ app }) => {
  await app.open("view=words&letters=dirty+room&maxWords=2&exclude=dormitory");
  await expect(app.card(/^\d+ anagrams/)).toContainText("at most 2 words · without dormitory");
});
