// Prints Expedition's tables for docs/tuning.md, and the analyst's times for docs/benchmarks.md.
// Run ./play or ./test first. Usage: node bench/expedition.js [skill|tools|times]...
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.js";
import { fromRoot, gridbox, jsonLines } from "../tests/support.js";
import { launchOptions } from "../tests/web/chromium.js";
import { seedPage } from "../tests/web/seed.js";
import { measure, percentile, printTable } from "./table.js";

const RUNS = 1000;
const STACKS = 1200;
/** The game was tuned on lower seeds. */
const FIRST_SEED = 10_001;

const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

function simulate(player, rank, ...more) {
  const flags = ["--player", player, "--rank", rank, "--runs", RUNS, "--seed", FIRST_SEED, ...more];
  const command = ["dig", "simulate", "--json", ...flags.map(String)];
  return jsonLines(gridbox(command, { timeout: 600_000 }).stdout)[0];
}

function skill() {
  const ways = [[], ["--always", "wide"], ["--always", "deep"], ["--ignore-hazards"]];
  const players = [["blind"], ["clues"], ["analyst"], ["clues", 6], ["analyst", 6]];
  const rows = players.map(([player, rank = 1]) => [
    player,
    rank,
    ...ways.map((way) => {
      const { won, mean_score: score } = simulate(player, rank, ...way);
      return `${percent(won, RUNS)}, ${Math.round(score).toLocaleString("en")}`;
    }),
  ]);
  printTable(
    ["Player", "Rank", "Choosing", "Always wide", "Always deep", "Ignoring hazards"],
    rows,
  );
  const flags = "dig simulate --player analyst --runs 200 --threads 1".split(" ");
  const { seconds } = measure([fromRoot("build/native/gridbox"), ...flags]);
  console.log(`200 runs of the analyst on one thread: ${seconds.toFixed(1)} s\n`);
}

function rowsOf(task) {
  const program = fromRoot("build/native/bench/expedition_bench");
  const lines = execFileSync(program, [task, `${STACKS}`], { encoding: "utf8" });
  return lines
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
}

function tools() {
  execFileSync("cmake", ["--build", fromRoot("build/native"), "--target", "expedition_bench"]);
  const whole = (...gains) => `${gains.reduce((sum, gain) => sum + Math.round(gain), 0)}%`;
  const totals = simulate("analyst", 1);
  printTable(
    ["Tool", "Level 1", "Level 3", "In wins"],
    rowsOf("tools").map(([tool, first, top]) => [
      tool,
      whole(first),
      whole(top),
      percent(totals.wins_with[tool], totals.won),
    ]),
  );
  printTable(
    ["Pair", "Apart", "Together"],
    rowsOf("combinations").map(([a, b, first, second, both]) => [
      `${a}, ${b}`,
      whole(first, second),
      whole(both),
    ]),
  );
  printTable(
    ["Shape or boss", "Finds", "Misses by numbers alone", "Misses by the analyst"],
    rowsOf("misses").map(([name, finds, ...misses]) => [
      name,
      finds,
      ...misses.map((mean) => Number(mean).toFixed(1)),
    ]),
  );
  const builds = Object.values(totals.wins_by_build);
  console.log(`${builds.length} builds won, the commonest ${Math.max(...builds)} of ${totals.won}`);
  console.log(`Mean score of each site: ${totals.mean_site_scores.map(Math.round).join(", ")}`);
}

/** Runs in the page. Follows the hints through some stacks, and times each answer and each deal. */
async function followHints(stacks) {
  const times = { hints: [], reviews: [], deals: [] };
  let reviewed;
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

  while (times.reviews.length < stacks) {
    const advice = find(".dig-prompt").textContent;
    const starred = find(".tiles:not([inert]) [aria-label*=starred], .card.starred");
    const [start, isChoosingTool] = [performance.now(), named(/^Skip/) !== undefined];
    if (named(/^Start$/)) named(/^Start$/).click();
    else if (starred) starred.click();
    else if (/^(Leave this|Skip these)/.test(advice)) named(/^(Leave|Skip)/).click();
    else if (advice.startsWith("Climb")) named(/^Ladder/).click();
    else if (named(/^Hint$/)) await ask(times.hints, named(/^Hint$/));
    else if (named(/^Review$/) && advice !== reviewed) {
      reviewed = advice;
      await ask(times.reviews, named(/^Review$/));
      await press("v");
    } else await press("n");
    const spent = performance.now() - start;
    await drawn();
    if (isChoosingTool && starred && !named(/^Skip/)) times.deals.push(spent);
    if (named(/^Hint$/)) reviewed = undefined;
  }
  return times;
}

async function times() {
  const site = await serve();
  const browser = await chromium.launch(launchOptions);
  const rows = [];
  for (const [mode, stacks] of Object.entries({
    expedition: 40,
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
