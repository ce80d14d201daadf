// Times what a player waits for after ten years of simulated daily play, beside a first week. It runs
// in Chromium with a 4× slower CPU. Simulating the years takes about three minutes.
// Usage: node bench/progress.js
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.js";
import { deviceWithHistory } from "../tests/wasm/history.js";
import { launchOptions } from "../tests/web/chromium.js";
import { button } from "../tests/web/site.js";
import { importFile } from "../tests/web/storage.js";
import { percentile, printTable } from "./table.js";

const RUNS = 5;
const SMALL_BOARDS = [6, 7, 8].map((side) => ({
  width: side,
  height: side,
  colors: 4,
  level: "normal",
  start: "top-left",
}));
const today = Math.floor(Date.now() / 86_400_000);

const site = await serve();
const browser = await chromium.launch(launchOptions);

/** Runs in the page. Returns the time from `act` until `selector` matches, and a frame is drawn. */
async function timeUntil([act, selector]) {
  const start = act ? performance.now() : 0;
  if (act?.startsWith("#")) location.hash = act;
  else if (act) dispatchEvent(new KeyboardEvent("keydown", { key: act, code: `Digit${act}` }));
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() - start > 20_000) throw new Error(`${selector} did not appear`);
  } while (!document.querySelector(selector));
  return performance.now() - start;
}

/** Each span is played on a device of its own and then merged, which is far quicker to simulate. */
function simulate(days) {
  const span = Math.min(days, 73);
  const [device, ...earlier] = Array.from({ length: days / span }, (_, i) =>
    deviceWithHistory({
      days: span,
      playedDays: span,
      today: today - i * span,
      boards: SMALL_BOARDS,
      seed: 7919 * (i + 1),
    }),
  );
  for (const other of earlier) device.import(other.backup());
  return device;
}

async function measure(device) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  await page.goto(site.url);
  await importFile(page, device.backup());
  await page.goto(`${site.url}#/spill?size=15x15&colors=6&seed=1&level=zen&start=top-left`);
  await page.locator(".pot").nth(5).waitFor();
  await page.keyboard.press("1");
  await page.waitForTimeout(1500);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const times = [[], [], [], [], []];
  let length = 0;
  for (let run = 0; run < RUNS; run++) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#/spill`, { waitUntil: "commit" });
    times[0].push(await page.evaluate(timeUntil, [undefined, ".pot"]));
    await page.waitForTimeout(1500);
    for (const key of "23") times[1].push(await page.evaluate(timeUntil, [key, ".pot"]));
    await page.waitForTimeout(1000);
    times[2].push(await page.evaluate(timeUntil, ["t", ".today[aria-busy=false]"]));
    await button(page, "Close").click();
    times[3].push(await page.evaluate(timeUntil, ["#/progress", "main.progress"]));
    await page.waitForTimeout(1500);
    times[4].push(
      await page.evaluate(timeUntil, ["#/progress?device", "dialog .button.primary:enabled"]),
    );
    length = (await page.getByRole("textbox").inputValue()).length;
  }
  await page.close();
  const kilobytes = (text) => `${Math.round(text.length / 1000)} KB`;
  return [
    ...times.map((each) => `${Math.round(percentile(each, 0.5))} ms`),
    kilobytes(device.saves.spill),
    kilobytes(device.backup()),
    length.toLocaleString("en"),
  ];
}

const columns = [];
for (const days of [7, 730, 3650]) columns.push(await measure(simulate(days)));
const names = [
  "Opening Color Spill",
  "A move, with its save",
  "Opening Today",
  "Opening the progress page",
  "Making the link and its code",
  "Color Spill's save",
  "The backup file",
  "Characters in the link",
];
printTable(
  ["", "One week", "Two years", "Ten years"],
  names.map((name, row) => [name, ...columns.map((column) => column[row])]),
);
await browser.close();
site.close();
