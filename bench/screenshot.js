// Times a screenshot in Chromium, on the built site: from the file's arrival until its board is read.
// Usage: node bench/screenshot.js PICTURE...
import { basename } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.js";
import { launchOptions } from "../tests/web/chromium.js";
import { percentile, printTable } from "./table.js";

const ROUNDS = 5;
const site = await serve();
const browser = await chromium.launch(launchOptions);

/** Each is a fresh page's first picture. */
async function timeOnce(picture) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  await page.goto(`${site.url}#/spill/solve`);
  await page.waitForTimeout(1000);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Choose a screenshot" }).click(),
  ]);
  await chooser.setFiles(picture);
  const time = await page.waitForFunction(
    () => performance.getEntriesByName("screenshot")[0]?.duration,
  );
  return time.jsonValue().finally(() => page.close());
}

const rows = [];
for (const picture of process.argv.slice(2)) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await timeOnce(picture));
  rows.push([
    basename(picture),
    ...[0.5, 1].map((share) => `${percentile(times, share).toFixed(0)} ms`),
  ]);
}
printTable(["Picture", "Median", `Slowest of ${ROUNDS}`], rows);
await browser.close();
site.close();
