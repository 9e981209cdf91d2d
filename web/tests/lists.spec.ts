import { expect, test } from "./support/site";

const french =
  "aimer boire chien doigt école fleur forêt frère jambe lapin élève neige pomme bruit";

test.beforeEach(async ({ app }) => {
  await app.open();
  await app.openOptions();
});

test("a list of one's own is kept, and a bad file does not replace it", async ({ app, page }) => {
  await app.chooseFile("Possible answers", "mine.txt", "\uFEFFNIÑOS\r\n\r\nseñor\r\nárbol\r\n");
  await expect(app.card("3 words left")).toContainText("niños");
  await app.chooseFile("Possible answers", "mine.txt", Buffer.from("se\xf1or\n", "latin1"));
  await expect(app.alert()).toContainText("UTF-8");
  await page.reload();
  await expect(app.card("3 words left")).toContainText("señor");
});

test("two lists of the same name are both kept", async ({ app, page }) => {
  await app.field("Suggest rare words too").check();
  await app.chooseFile("Possible answers", "words.txt", "bills\nfills\nhills\n");
  await expect(app.card("3 words left")).toBeVisible();
  await app.chooseFile("Allowed guesses", "words.txt", "befit\nhumph\n");
  await expect(app.card("Best guesses")).toContainText("befit");
  await app.button("Words").click();
  await app.field("Letters").fill("elmno");
  await app.openOptions();
  await app.chooseFile("Dictionary", "words.txt", "melon\n");
  await expect(app.card("1 anagram")).toContainText("melon");
  await page.reload();
  await app.button("Play").click();
  await expect(app.card("3 words left")).toContainText("bills");
  await expect(app.card("Best guesses")).toContainText("befit");
});

test("Undo brings back a list that was removed, days later too", async ({ app, page }) => {
  await app.chooseFile("Possible answers", "mine.txt", "señor\nárbol\nniños\n");
  await expect(app.card("3 words left")).toBeVisible();
  await app.type("árbol:bbbgb");
  await app.tap("Remove mine.txt");
  await expect(app.button("Remove mine.txt")).toHaveCount(0);
  await page.clock.setSystemTime(Date.now() + 9 * 24 * 3600 * 1000);
  await page.reload();
  await app.settled();
  await app.button("Undo").click();
  await expect(app.card("1 word left")).toContainText("niños");
  await app.expectBoard("árbol:bbbgb");
});

test("a French list gives French hints, and its words are counted", async ({ app }) => {
  const words = french.split(" ");
  await app.chooseFile("Possible answers", "mots.txt", [...words, "oui"].join("\n"));
  await expect(app.card("Best guesses")).toContainText("answers from mots.txt (14 words)");
  await app.settled();
  const hints = () => app.suggestions().allTextContents();
  expect((await hints()).length).toBeGreaterThan(1);
  expect(words).toEqual(expect.arrayContaining(await hints()));
  await app.field("Allow English guesses too").check();
  await expect(app.card("Best guesses")).not.toContainText("guesses from mots.txt");
});

test("a link finds its list by content, and says when it is missing", async ({ app, page }) => {
  await app.chooseFile("Possible answers", "words.txt", "bills\nfills\nhills\n");
  await expect(app.card("3 words left")).toBeVisible();
  const link = await app.copyLink();
  await app.chooseFile("Possible answers", "words.txt", "melon\nlemon\n");
  await expect(app.card("2 words left")).toBeVisible();
  await page.goto(link);
  await expect(app.card("3 words left")).toBeVisible();
  await page.goto(link.replace(/answers\.id=\w+/, "answers.id=0"));
  await expect(app.alert()).toContainText("“words.txt”, which this browser does not have");
});

test("a browser that refuses to store a Blob keeps a list all the same", async ({ app, page }) => {
  await page.evaluate(() => {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its store
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value: object, key) {
      if ([value, ...(Object.values(value) as unknown[])].some((part) => part instanceof Blob))
        throw new DOMException("No Blobs in a private window", "DataCloneError");
      return put.call(this, value, key);
    };
  });
  await app.chooseFile("Possible answers", "mine.txt", "señor\nárbol\n");
  await expect(app.card("2 words left")).toBeVisible();
  await page.reload();
  await expect(app.card("2 words left")).toBeVisible();
});
