// Times GraphGame's main thread in Chromium, on the built site with 100,000 farms.
// Usage: node bench/graph-frames.js    (needs GNU time)
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.js";
import { launchOptions } from "../tests/web/chromium.js";
import { withSaves } from "../tests/web/site.js";
import { benchCommand } from "./graph-program.js";
import { measure, percentile, printTable } from "./table.js";

const ZOOMS = [120, 64, 52, 32, 24, 16, 12, 8, 6, 4, 3, 2, 1, 0.5, 0.25];
const ms = (value) => `${value.toFixed(1)} ms`;

const site = await serve();
const browser = await chromium.launch(launchOptions);

async function openWorld(scene, msAway) {
  const save = JSON.parse(measure(benchCommand("native", "save", scene, 1e5)).output);
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
  });
  await page.goto(`${site.url}#/spill`);
  await page.locator("canvas").first().waitFor();
  save.data.clock.lastReading = Date.now() - msAway;
  await withSaves(
    page,
    "saves",
    (store, text) => store.put(text, ["graph-classic", 1]),
    JSON.stringify(save),
  );
  await page.goto(`${site.url}#/graph/classic`);
  await page.getByTestId("income").waitFor();
  return page;
}

/**
 * Traces `work`. `tasks` has how long each task held the page's main thread. `frames` has that
 * thread's processor time from each frame to the next, which leaves out its waits for a free core.
 */
async function trace(page, work) {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await work();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  const [tasks, frames] = [[], []];
  for (const { name, dur, tdur = 0, ...event } of events) {
    if (event.pid !== pid || event.tid !== tid) continue;
    if (name === "FireAnimationFrame") frames.push(0);
    if (name !== "RunTask" || !dur || frames.length === 0) continue;
    tasks.push(dur / 1000);
    frames[frames.length - 1] += tdur / 1000;
  }
  // The painter is the only other thread of the page that runs script.
  const painter = events.find(
    (event) => event.name === "FunctionCall" && event.pid === pid && event.tid !== tid,
  );
  const painting = events.filter(
    (event) => event.name === "RunTask" && event.pid === pid && event.tid === painter.tid,
  );
  const paintMs = painting.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
  return { tasks, frames, paintMs: paintMs / frames.length };
}

async function panInCircles(page) {
  await page.mouse.down({ button: "middle" });
  for (let step = 0; step <= 100; step++) {
    const angle = (2 * Math.PI * step) / 100;
    await page.mouse.move(720 + 200 * Math.sin(angle), 280 + 200 * Math.cos(angle));
  }
  await page.mouse.up({ button: "middle" });
}

const rows = [];
for (const scene of ["lattice", "starved"]) {
  const page = await openWorld(scene, 0);
  await page.mouse.move(720, 480);
  let [zoom, worst] = [32, { ms: 0 }];
  let slowestPaint = 0;
  for (const next of ZOOMS) {
    await page.mouse.wheel(0, 360 * Math.log2(zoom / next));
    zoom = next;
    const { frames, paintMs } = await trace(page, () => panInCircles(page));
    slowestPaint = Math.max(slowestPaint, paintMs);
    console.error(
      `${scene}, ${zoom} px a tile: ${ms(percentile(frames, 0.5))}, ${ms(percentile(frames, 0.95))}, painter ${ms(paintMs)}`,
    );
    if (percentile(frames, 0.95) > worst.ms) worst = { ms: percentile(frames, 0.95), zoom };
  }
  const saving = await trace(page, () => page.waitForTimeout(13_000));
  await page.close();

  const returning = await openWorld(scene, 24 * 3600 * 1000);
  const catchingUp = await trace(returning, () => returning.waitForTimeout(3000));
  rows.push([
    scene,
    `${ms(worst.ms)}, at ${worst.zoom} px a tile`,
    ms(slowestPaint),
    ms(Math.max(...saving.tasks)),
    ms(Math.max(...catchingUp.tasks)),
  ]);
  await returning.close();
}
printTable(
  [
    "Scene",
    "Frame while panning: 95th percentile at the worst zoom",
    "Painter's thread: mean at the worst zoom",
    "Longest task across three autosaves",
    "Longest task on return",
  ],
  rows,
);
await browser.close();
site.close();
