// Prints Expedition's tables for docs/tuning.md, and the analyst's times for docs/benchmarks.md.
// Run ./play or ./test first. Usage: node bench/expedition.js [skill|tools|times]...
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.js";
import { fromRoot, gridbox, jsonLines } from "../tests/support.js";
import { launchOptions } from "../tests/web/chromium.js";
import { seedPage } from "../tests/web/seed.js";
import { measure, percentile, printTable } from "./table.js";

const RUNS = 2000;

const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

function simulate(player, always, rank = 1) {
  const way = always ? ["--always", always] : [];
  const flags = ["--player", player, "--rank", `${rank}`, "--runs", `${RUNS}`, "--json", ...way];
  return jsonLines(gridbox(["dig", "simulate", ...flags], { timeout: 600_000 }).stdout)[0];
}

function skill() {
  const rows = [["blind"], ["clues"], ["analyst"], ["analyst", 6]].map(([player, rank = 1]) => [
    player,
    rank,
    ...[undefined, "wide", "deep"].map((always) => {
      const { won, mean_score: score } = simulate(player, always, rank);
      return `${percent(won, RUNS)}, ${score.toFixed(0)}`;
    }),
  ]);
  printTable(["Player", "Rank", "Choosing", "Always wide", "Always deep"], rows);
  const flags = "dig simulate --player analyst --runs 200 --threads 1".split(" ");
  const { seconds } = measure([fromRoot("build/native/gridbox"), ...flags]);
  console.log(`200 runs of the analyst on one thread: ${seconds.toFixed(1)} s\n`);
}

function tools() {
  execFileSync("cmake", ["--build", fromRoot("build/native"), "--target", "expedition_bench"]);
  const lines = execFileSync(fromRoot("build/native/bench/expedition_bench"), { encoding: "utf8" });
  const rowsOf = (table) =>
    lines
      .split("\n")
      .map((line) => line.split(" "))
      .filter(([name]) => name === table)
      .map((row) => row.slice(1));
  const tenths = (figure) => Number(figure).toFixed(1);
  const { won, wins_with: wins } = simulate("analyst");
  printTable(
    ["Tool", "Digs saved, wide", "Digs saved, deep", "In wins"],
    rowsOf("tool").map(([tool, ...digs]) => [tool, ...digs.map(tenths), percent(wins[tool], won)]),
  );
  printTable(
    ["Method", "Site", "Finds", "Misses by clues alone", "Misses by the analyst"],
    rowsOf("misses").map((row) => [...row.slice(0, 3), ...row.slice(3).map(tenths)]),
  );
}

/** Runs in the page. Follows the hints through some stacks, and times each answer and each deal. */
async function followHints(stacks) {
  const times = { hints: [], reviews: [], deals: [] };
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const find = (selector) => document.querySelector(selector);
  const named = (words) =>
    [...document.querySelectorAll("button")].find((each) => words.test(each.textContent.trim()));
  const ask = async (list, button) => {
    const answered = new Promise((resolve) => {
      new PerformanceObserver((entries, observer) => {
        observer.disconnect();
        resolve(entries.getEntries()[0].duration);
      }).observe({ type: "measure" });
    });
    button.click();
    list.push(await answered);
    await drawn();
  };
  const press = async (key) => {
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await drawn();
  };

  // A tap that comes too soon after another is ignored, and a full belt takes a second one.
  const obey = async () => {
    const advice = find(".dig-prompt").textContent;
    const deals = find(".tools");
    do {
      const start = performance.now();
      const button = named(advice.startsWith("Climb") ? /^Ladder/ : /^Leave|^Take none/);
      (find(".tiles:not([inert]) [aria-label*=starred], .starred") ?? button).click();
      if (deals) times.deals.push(performance.now() - start);
      await drawn();
    } while (find(".dig-prompt").textContent === advice || find(".starred"));
  };

  while (times.reviews.length < stacks) {
    if (named(/^Review$/)) {
      await ask(times.reviews, named(/^Review$/));
      await press("v");
      await press("n");
      named(/^Rank 1/)?.click();
    } else {
      await ask(times.hints, named(/^Hint$/));
      await obey();
    }
    await drawn();
  }
  return times;
}

async function times() {
  const site = await serve();
  const browser = await chromium.launch(launchOptions);
  const rows = [];
  for (const [mode, stacks] of Object.entries({
    expedition: 80,
    prospector: 20,
    motherlode: 20,
  })) {
    const viewport = { width: 390, height: 844 };
    const page = await browser.newPage({
      viewport,
      serviceWorkers: "block",
      reducedMotion: "reduce",
    });
    await page.addInitScript(seedPage, 1);
    await page.goto(`${site.url}#/dig/${mode}`);
    await page.waitForTimeout(2000); // Until the new window's own interface has been set up.
    for (const [kind, list] of Object.entries(await page.evaluate(followHints, stacks))) {
      const spread = [0.5, 0.95, 1].map((share) => `${percentile(list, share)?.toFixed(0)} ms`);
      if (list.length > 0) rows.push([`${mode}, ${kind}`, list.length, ...spread]);
    }
    await page.close();
  }
  printTable(["Answers", "Count", "Median", "95th percentile", "Slowest"], rows);
  console.log(`Chromium ${browser.version()}`);
  await browser.close();
  site.close();
}

const parts = { skill, tools, times };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
  await parts[name]();
