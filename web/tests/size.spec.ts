import { gzipSync } from "node:zlib";
import { expect, test } from "./support/site";

test("at most 1.3 MB, compressed, before the first hint", async ({ app, context }) => {
  const urls = new Set<string>();
  context.on("request", (request) => urls.add(request.url()));
  await app.open();
  await expect(app.suggestions().first()).toBeVisible();
  const files = await Promise.all(
    [...urls].map(async (url) => {
      const bytes = await (await fetch(url)).arrayBuffer();
      return { file: url.slice(app.site.length) || "index.html", gzip: gzipSync(bytes).length };
    }),
  );
  const total = files.reduce((sum, { gzip }) => sum + gzip, 0);
  console.table([...files, { file: "total", gzip: total }]);
  expect(total).toBeLessThanOrEqual(1_300_000);
});
