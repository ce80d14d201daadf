// Times the workshop's report on each example mode, in Chromium, and prints what it finds.
// Usage: node bench/workshop.js
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.js";
import { launchOptions } from "../tests/web/chromium.js";
import { printTable } from "./table.js";

const EXAMPLES = ["Hot and cold", "Motherlode", "Minesweeper", "One more dig", "Rising water"];
const site = await serve();
const browser = await chromium.launch(launchOptions);

const rows = [];
for (const name of EXAMPLES) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#/workshop`);
  await page.getByRole("button", { name: "Open" }).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
  await page.getByText(`${name} is ready to play`).waitFor();

  const report = page.getByRole("region", { name: "Is it any good?" });
  const start = performance.now();
  await page.getByRole("tab", { name: "Balance" }).click();
  await page.waitForFunction(() => document.querySelector(".skill .answer"));
  const first = performance.now() - start;
  await page.locator('.skill[aria-busy="false"]').waitFor({ timeout: 60_000 });
  const text = await report.innerText();
  const [blind, learner] = [...text.matchAll(/wins (\d+%), and scores ([\d.]*\d)/g)];
  rows.push([
    name,
    `${(first / 1000).toFixed(1)} s`,
    /([\d,]+) simulated/.exec(text)[1],
    ...[blind, learner].map(([, wins, score]) => `${wins}, ${score}`),
    /about (\d+) moves/.exec(text)[1],
    /\n(.*?):/.exec(text)[1],
  ]);
  await page.close();
}
printTable(
  ["Mode", "First figures", "Rounds", "Blind: wins, score", "Learner", "Moves", "Verdict"],
  rows,
);
await browser.close();
site.close();
