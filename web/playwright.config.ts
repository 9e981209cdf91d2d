import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

const onPath = "command -v chromium || command -v chromium-browser || command -v google-chrome";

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
