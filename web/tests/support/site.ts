import { test as base, expect } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { preview } from "vite";
import { App } from "./app";

/** Serves the built site as plain files, from a folder that is not the host's root. */
export async function serveSite(): Promise<{ url: string; close: () => Promise<void> }> {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base: "/some/folder/",
    build: { outDir: fileURLToPath(new URL("../../../build/web/site", import.meta.url)) },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}

/** Every test also checks that the page throws nothing and contacts no other site. */
export const test = base.extend<{ app: App }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern
    async ({}, use) => {
      const { url, close } = await serveSite();
      await use(url);
      await close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(site).origin)
      )
        faults.push(request.url());
    });
    await use(await App.watching(page, site));
    expect(faults).toEqual([]);
  },
});

export { expect };
