import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

// The headless shell comes first, as it spends no time on a browser window for each test.
const browsers = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const onPath = browsers.map((name) => `command -v ${name}`).join(" || ");

export default defineConfig({
  outputDir: "../build/web/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Generous: they end a hang, and measure nothing.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 360, height: 740 },
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync(onPath, { encoding: "utf8" }).trim(),
    },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "benchmarks", testDir: "benchmarks", testMatch: "*.ts", workers: 1 },
  ],
});
