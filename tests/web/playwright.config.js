import { defineConfig } from "@playwright/test";
import { fromRoot } from "../support.js";
import { shellOptions } from "./chromium.js";

export default defineConfig({
  testDir: ".",
  outputDir: fromRoot("build/browser-tests"),
  fullyParallel: true,
  forbidOnly: true,
  workers: "100%",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: shellOptions,
    serviceWorkers: "block",
    viewport: { width: 1000, height: 700 },
    screenshot: "only-on-failure",
  },
});
