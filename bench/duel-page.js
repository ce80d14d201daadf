// Times Duel's perfect opponent in Chromium, on the built site, and reads its worker's memory. A
// simulated player makes greedy moves against it.
// Usage: node bench/duel-page.js [GAMES]
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.js";
import { launchOptions } from "../tests/web/chromium.js";
import { Duellist } from "../tests/web/spill/duellist.js";
import { percentile, printTable } from "./table.js";

const GAMES = Number(process.argv[2] ?? 20);

/** Runs in the page, before its scripts. */
function watchAnswers() {
  window.durations = [];
  new PerformanceObserver((list) =>
    window.durations.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "measure" });
}

/** Runs in a worker, before its first question. */
function watchMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    self.wasmMemory = instance.exports.memory;
    return instance;
  };
}

const site = await serve();
const browser = await chromium.launch(launchOptions);

async function timeSize(size, games) {
  const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block" });
  await page.addInitScript(watchAnswers);
  await Duellist.start(page, "Perfect", size);
  await page.waitForTimeout(2000); // Until Color Spill's own worker has gone quiet.
  const worker = page.workers().at(-1);
  await worker.evaluate(watchMemory);
  await page.evaluate(() => window.durations.splice(0));
  for (let game = 0; game < games; game++) {
    await new Duellist(page).finish();
    await page.getByRole("button", { name: /Rematch/ }).click();
  }
  const durations = await page.evaluate(() => window.durations);
  const bytes = await worker.evaluate(() => self.wasmMemory.buffer.byteLength);
  await page.close();
  const times = [0.5, 0.95, 1].map((share) => `${percentile(durations, share).toFixed(0)} ms`);
  return [size, durations.length, ...times, `${(bytes / 2 ** 20).toFixed(0)} MB`];
}

const rows = [await timeSize("Standard", GAMES), await timeSize("Large", Math.ceil(GAMES / 4))];
printTable(["Board", "Moves", "Median", "95th percentile", "Slowest", "Worker's memory"], rows);
console.log(`Chromium ${browser.version()}`);
await browser.close();
site.close();
