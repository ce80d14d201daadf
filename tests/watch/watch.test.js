// Runs `./play --watch` in a copy of the checkout, and edits that copy while a page is open.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, expect as quickExpect } from "@playwright/test";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { copyCheckout } from "../checkout.js";
import { fromRoot } from "../support.js";
import { shellOptions } from "../web/chromium.js";
import { seedPage } from "../web/seed.js";

const expect = quickExpect.configure({ timeout: 60_000 });
const copy = mkdtempSync(join(tmpdir(), "gridbox-watch-"));
const inCopy = (path) => join(copy, path);
const problems = [];
let server;
let site;
let browser;
let page;

before(async () => {
  copyCheckout(copy);
  // The modules are copied, and a stand-in for the compiler fails on any #error in one file.
  cpSync(fromRoot("build/types"), inCopy("build/types"), { recursive: true });
  for (const name of readdirSync(fromRoot("build/wasm")).filter((file) => file.endsWith(".wasm")))
    cpSync(fromRoot(`build/wasm/${name}`), inCopy(`build/wasm/${name}`));
  appendFileSync(
    inCopy("scripts/build.sh"),
    "build_modules() { ! grep '#error' core/spill/rules/deal.cpp >&2; }\n",
  );

  const env = { ...process.env, PORT: await findFreePort("127.0.0.1"), NO_COLOR: "1" };
  server = spawn(inCopy("play"), ["--watch"], { env, stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    site = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
    if (site) break;
  }
  assert.ok(site, "./play --watch printed no address");
  server.stdout.resume();

  browser = await chromium.launch(shellOptions);
  page = await browser.newPage();
  await page.addInitScript(seedPage, 1);
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
});

after(async () => {
  await browser?.close();
  server?.kill();
  rmSync(copy, { recursive: true, force: true, maxRetries: 3 });
});

test("each game and the workshop run from the source, with their workers", async () => {
  for (const [route, selector] of [
    ["workshop", ".tile"],
    ["graph/campaign", "canvas.map"],
    ["dig/normal", ".tile"],
    ["spill", "text=best possible"],
  ]) {
    await page.goto(`${site}#/${route}`);
    await expect(page.locator(selector).first()).toBeVisible();
  }
  assert.deepEqual(problems, []);
});

test("a change to the CSS shows without a reload", async () => {
  await page.evaluate("window.isSamePage = true");
  appendFileSync(inCopy("web/spill/screen.css"), "main { outline-style: dashed; }\n");
  await expect(page.locator("main")).toHaveCSS("outline-style", "dashed");
  assert.ok(await page.evaluate("window.isSamePage"));
});

test("a change to the TypeScript reloads the page", async () => {
  const file = inCopy("web/main.tsx");
  writeFileSync(file, readFileSync(file, "utf8").replace('"shell.game.spill"', '"shell.share"'));
  await expect(page).toHaveTitle(/^Share/);
});

test("a change to the C++ is built, and the page shows any error until it is fixed", async () => {
  const file = inCopy("core/spill/rules/deal.cpp");
  const source = readFileSync(file, "utf8");
  const overlay = page.locator("vite-error-overlay");
  writeFileSync(file, `${source}#error a mistake\n`);
  await expect(overlay).toContainText("a mistake");
  await page.reload();
  await expect(overlay).toContainText("a mistake");
  writeFileSync(file, source);
  await expect(overlay).toHaveCount(0);
  await expect(page.getByText("best possible").first()).toBeVisible();
});

test("a change that follows another at once is built too", async () => {
  const file = inCopy("core/spill/rules/deal.cpp");
  const source = readFileSync(file, "utf8");
  writeFileSync(file, `${source}\n`);
  await sleep(40);
  writeFileSync(file, `${source}#error a quick mistake\n`);
  await expect(page.locator("vite-error-overlay")).toContainText("a quick mistake");
});

test("the server gives out the site's files, and no others of the checkout", async () => {
  assert.equal((await fetch(`${site}@fs${inCopy("build/types/spill.ts")}`)).status, 200);
  assert.equal((await fetch(`${site}@fs${inCopy("LICENSE")}`)).status, 403);
});
