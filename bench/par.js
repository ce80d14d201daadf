// Times par in Chromium, on the built site: from the page's question until the worker has the
// proof, and until the page has it.
// Usage: node bench/par.js
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.js";
import { launchOptions } from "../tests/web/chromium.js";
import { percentile, printTable } from "./table.js";

const CASES = [
  { side: 15, colors: 6, boards: 300 },
  { side: 20, colors: 6, boards: 300 },
  { side: 40, colors: 10, boards: 5 },
];

/** Runs in the page, and deals each board with the key for Restart. */
async function timeBoards(boards) {
  const results = [];
  for (let seed = 1; seed <= boards; seed++) {
    crypto.getRandomValues = (numbers) => numbers.fill(seed);
    const { startTime, duration } = await new Promise((resolve) => {
      new PerformanceObserver((list, observer) => {
        observer.disconnect();
        resolve(list.getEntries()[0]);
      }).observe({ type: "measure" });
      dispatchEvent(new KeyboardEvent("keydown", { key: "n", code: "KeyN" }));
    });
    await new Promise((resolve) => setTimeout(resolve, 100));
    const proven = document.querySelector("[data-testid=par]").textContent.includes("proven");
    results.push({ askedAt: performance.timeOrigin + startTime, duration, proven });
  }
  return results;
}

/** Runs in the worker. */
function noteAnswers() {
  const post = self.postMessage;
  self.answeredAt = [];
  self.postMessage = (...message) => {
    if (!("progress" in message[0]))
      self.answeredAt.push(performance.timeOrigin + performance.now());
    post(...message);
  };
}

async function chooseOptions(page, { side, colors }) {
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("radio", { name: "Custom" }).first().check();
  for (const [name, value] of Object.entries({ Width: side, Height: side, Colours: colors })) {
    await page.getByRole("spinbutton", { name }).fill(String(value));
  }
  await page.getByRole("button", { name: "Apply" }).click();
  await page.getByText(/proven|best known/).waitFor();
}

const site = await serve();
const browser = await chromium.launch(launchOptions);

const spread = (times) =>
  [0.5, 0.99].map((fraction) => `${percentile(times, fraction).toFixed(1)} ms`);

async function timeCase(each) {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.goto(site.url);
  await chooseOptions(page, each);
  await page.waitForTimeout(2000); // Until the new window's own interface has been set up.
  const [worker] = page.workers();
  await worker.evaluate(noteAnswers);
  const results = await page.evaluate(timeBoards, each.boards);
  const answeredAt = await worker.evaluate(() => self.answeredAt);
  if (answeredAt.length !== each.boards)
    throw new Error("an answer is missing, or is one too many");
  await page.getByText(`Normal · ${each.side}×${each.side}`).waitFor();
  await page.close();
  return [
    `${each.side}×${each.side}, ${each.colors} colours`,
    `${results.filter(({ proven }) => proven).length} of ${each.boards}`,
    ...spread(results.map(({ askedAt }, i) => answeredAt[i] - askedAt)),
    ...spread(results.map(({ duration }) => duration)),
  ];
}

const rows = [];
for (const each of CASES) rows.push(await timeCase(each));
printTable(
  ["Board", "Proved", "Answered, median", "99th percentile", "Received, median", "99th percentile"],
  rows,
);
console.log(`Chromium ${browser.version()}`);
await browser.close();
site.close();
