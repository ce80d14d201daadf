// Times par in Chromium, on the built site: from the page's question to the worker's answer.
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

/** Runs in the page. */
async function timeBoards({ side, colors, boards }) {
  const results = [];
  for (let seed = 1; seed <= boards; seed++) {
    const ms = await new Promise((resolve) => {
      new PerformanceObserver((list, observer) => {
        observer.disconnect();
        resolve(list.getEntries()[0].duration);
      }).observe({ type: "measure" });
      location.hash = `#/spill?size=${side}x${side}&colors=${colors}&seed=${seed}&level=normal&start=top-left`;
    });
    await new Promise((resolve) => setTimeout(resolve, 30));
    const proven = document.querySelector("[data-testid=par]").textContent.includes("proven");
    results.push({ ms, proven });
  }
  return results;
}

const site = await serve();
const browser = await chromium.launch(launchOptions);

async function timeCase(each, reducedMotion) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    reducedMotion,
    serviceWorkers: "block",
  });
  await page.goto(site.url);
  await page.getByText("proven").waitFor();
  const results = await page.evaluate(timeBoards, each);
  await page.close();
  const times = results.map(({ ms }) => ms);
  return {
    proved: results.filter(({ proven }) => proven).length,
    times: [0.5, 0.99].map((fraction) => `${percentile(times, fraction).toFixed(1)} ms`),
  };
}

const rows = [];
for (const each of CASES) {
  const [still, splashing] = [
    await timeCase(each, "reduce"),
    await timeCase(each, "no-preference"),
  ];
  rows.push([
    `${each.side}×${each.side}, ${each.colors} colours`,
    `${still.proved} of ${each.boards}`,
    ...still.times,
    ...splashing.times,
  ]);
}
printTable(
  ["Board", "Proved", "Median", "99th percentile", "Median, in the splash", "99th percentile"],
  rows,
);
console.log(`Chromium ${browser.version()}`);
await browser.close();
site.close();
