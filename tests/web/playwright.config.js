import { defineConfig } from "@playwright/test";
import { fromRoot } from "../support.js";
import { shellOptions } from "./chromium.js";

// Most pages live for a second or two, which is too short for V8's slowest compiler to pay off.
// These flags keep it for WebAssembly that runs for long, such as a solver's.
const QUICK_START = "--js-flags=--max-opt=2 --wasm-tiering-budget=400000000";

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
    launchOptions: { ...shellOptions, args: [...shellOptions.args, QUICK_START] },
    serviceWorkers: "block",
    viewport: { width: 1000, height: 700 },
    screenshot: "only-on-failure",
  },
});
