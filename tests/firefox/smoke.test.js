// Plays a little of each game in Firefox, over WebDriver BiDi.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../../scripts/serve.js";
import { findProgram } from "../support.js";
import { seedPage } from "../web/seed.js";

const problems = [];
let site;
let browser;
let page;

before(async () => {
  site = await serve({ base: "/some/path/" });
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  page = await browser.newPage();
  await page.evaluateOnNewDocument(seedPage, 1);
  page.on("pageerror", (error) => problems.push(String(error)));
});

after(async () => {
  await browser?.close();
  site.close();
  assert.deepEqual(problems, []);
});

/** It polls by timer, since the page's policy allows no script to be made from text. */
async function readUntil(isGood, read) {
  for (let tries = 1; ; tries++) {
    const value = await read();
    if (isGood(value) || tries === 300) return value;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

async function see(selector, pattern) {
  const read = () =>
    page.evaluate((css) => document.querySelector(css)?.textContent ?? "", selector);
  assert.match(await readUntil((text) => pattern.test(text), read), pattern);
}

const boxOf = (selector) =>
  page.evaluate((css) => document.querySelector(css).getBoundingClientRect().toJSON(), selector);

/** In a part of the map that the cursor's label does not cover. */
async function countMapColors() {
  const { x, y, width, height } = await boxOf("canvas.map");
  const clip = { x: x + width / 4, y: y + height / 2, width: width / 2, height: height / 4 };
  const picture = await page.screenshot({ clip, encoding: "base64" });
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const copy = new OffscreenCanvas(64, 64).getContext("2d");
    copy.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 64, 64);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
  }, picture);
}

const open = (route) => page.evaluate((url) => location.assign(url), `${site.url}#/${route}`);

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function click(selector) {
  const { x, y, width, height } = await boxOf(selector);
  await page.mouse.click(x + width / 2, y + height / 2);
}

test("Color Spill proves par, is won, and is still won after a reload", async () => {
  await page.goto(`${site.url}#/spill?size=3x3&colors=3&cells=012112220&level=hard&start=top-left`);
  await see("[data-testid=par]", /3 best possible/);
  for (const pot of [2, 3, 1]) await click(`.pot:nth-child(${pot})`);
  await see(".banner", /Perfect/);
  await page.reload();
  await see(".coach", /Won in 3 moves/);
});

test("Dig digs", async () => {
  await open("dig/normal");
  await see(".dig-prompt", /No clues/);
  await press("ArrowDown", "Enter");
  await see(".dig-prompt", /^(?!No clues)./);
});

test("Expedition gives a hint", async () => {
  await open("dig/expedition");
  await see(".dig-prompt", /Score \d+ points/);
  await press("h");
  await see(".dig-prompt", /Dig the starred tile/);
});

test("the workshop runs its script", async () => {
  await open("workshop");
  await see(".run-status", /is ready to play/);
});

test("GraphGame's first level is painted and won", async () => {
  await open("graph/campaign");
  await see(".card", /Drag a line/);
  await press(
    "Enter",
    ...Array(3).fill("ArrowDown"),
    "Enter",
    ...Array(7).fill("ArrowUp"),
    "Enter",
  );
  await see("main", /Next level/);
  // A worker paints the map, and may still be starting.
  const colors = await readUntil((count) => count > 10, countMapColors);
  assert.ok(colors > 10, `the map has ${colors} colours`);
});
