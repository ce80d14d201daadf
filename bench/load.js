// Times a first visit on Chromium's Fast 4G with a 4× slower CPU, and the CPU of each game at rest.
// Usage: node bench/load.js
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.js";
import { launchOptions } from "../tests/web/chromium.js";
import { percentile, printTable } from "./table.js";

/** As DevTools defines it. */
const FAST_4G = {
  offline: false,
  latency: 60 * 2.75,
  downloadThroughput: (9e6 / 8) * 0.9,
  uploadThroughput: (1.5e6 / 8) * 0.9,
};
const VISITS = 9;

const site = await serve();
const browser = await chromium.launch(launchOptions);

async function newPage() {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.waitForTimeout(2000); // Until the new window's own interface has been set up.
  return [page, await page.context().newCDPSession(page)];
}

/** Runs in the page: notes when the palette first reaches the screen. */
function noteMilestones() {
  window.reached = {};
  const look = () => {
    if (document.querySelector(".pot")) window.reached.playable = performance.now();
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

const visits = [];
for (let visit = 0; visit < VISITS; visit++) {
  const [page, session] = await newPage();
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", FAST_4G);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(noteMilestones);
  await page.goto(site.url);
  await page.waitForTimeout(3500);
  visits.push(await page.evaluate(() => window.reached));
  await page.close();
}
const times = (name) =>
  [0.5, 1].map(
    (fraction) =>
      `${percentile(
        visits.map((visit) => visit[name]),
        fraction,
      ).toFixed(0)} ms`,
  );
printTable(
  ["First visit", "Median", `Slowest of ${VISITS}`],
  [["The board takes a move", ...times("playable")]],
);

const rows = [];
for (const route of ["spill", "dig/normal", "workshop", "graph/campaign", "graph/classic"]) {
  const [page, session] = await newPage();
  await session.send("Performance.enable");
  await page.goto(`${site.url}#/${route}`);
  await page.waitForTimeout(17_000);
  const used = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "ProcessTime",
    ).value;
  const before = await used();
  await page.waitForTimeout(5000);
  rows.push([`\`#/${route}\``, `${((100 * ((await used()) - before)) / 5).toFixed(1)}%`]);
  await page.close();
}
printTable(["Left alone for 17 s", "Of one core, over the next 5 s"], rows);
await browser.close();
site.close();
