// Prints the planner's tables for docs/benchmarks.md. Run ./play or ./test first. `cbc` needs
// Debian's coinor-cbc. Usage: node bench/planner.js [campaign|cbc|relays|generator]...
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot, gridbox, randomFrom } from "../tests/support.js";
import { percentile, printTable } from "./table.js";

const LIMIT_SECONDS = 2;
const CBC_SECONDS = 10;

const levels = readdirSync(fromRoot("levels"))
  .filter((name) => name.endsWith(".txt"))
  .map((name) => readFileSync(fromRoot(`levels/${name}`), "utf8"));

const threeStars = (level) => Number(/^stars: (\d+)/m.exec(level)[1]);
const spread = (times) => [0.5, 1].map((share) => `${percentile(times, share).toFixed(0)} ms`);
const countOf = (items, holds) => `${items.filter(holds).length} of ${items.length}`;

/** The result, with the time of the whole process. */
function solve(input, seconds = LIMIT_SECONDS) {
  const start = performance.now();
  const flags = ["--json", "--threads", "1", "--time-limit", `${seconds}`];
  const result = JSON.parse(gridbox(["graph", "solve", "-", ...flags], { input }).stdout);
  return { ...result, ms: performance.now() - start };
}

/** The bits of `way` mirror the map across, mirror it down, and swap its axes. */
function turned(level, way) {
  const [settings, map] = level.replace(/^guide.*\n/gm, "").split("map:\n");
  let rows = map.match(/^[._~^@A-Z]+$/gm).map((row) => [...row]);
  if (way & 1) rows = rows.map((row) => row.reverse());
  if (way & 2) rows.reverse();
  if (way & 4) rows = rows[0].map((_, x) => rows.map((row) => row[x]));
  return `${settings}map:\n${rows.map((row) => row.join("")).join("\n")}\n`;
}

function campaign() {
  const row = (name, some) => {
    const runs = some.flatMap((level) =>
      Array.from({ length: 8 }, (_, way) => ({ ...solve(turned(level, way)), level })),
    );
    return [
      name,
      countOf(runs, ({ cost, level }) => cost !== null && cost <= threeStars(level)),
      countOf(runs, ({ optimal }) => optimal),
      ...spread(runs.map(({ ms }) => ms)),
    ];
  };
  printTable(
    ["Levels, each turned 8 ways", "Three stars", "Proven", "Median", "Slowest"],
    [
      row("1 to 16", levels.slice(0, 16)),
      row("17 to 40", levels.slice(16, 40)),
      row("41 to 48", levels.slice(40)),
    ],
  );
}

function cbc() {
  execFileSync("cmake", ["--build", fromRoot("build/native"), "--target", "planner_model"]);
  const folder = mkdtempSync(join(tmpdir(), "gridbox-"));
  const runs = levels.flatMap((input) => {
    const model = spawnSync(fromRoot("build/native/bench/planner_model"), {
      input,
      maxBuffer: 2 ** 28,
    });
    if (model.status !== 0) return [];
    writeFileSync(join(folder, "level.lp"), model.stdout);
    const start = performance.now();
    const { stdout, error } = spawnSync("cbc", ["level.lp", "sec", `${CBC_SECONDS}`, "solve"], {
      cwd: folder,
      encoding: "utf8",
      timeout: 1500 * CBC_SECONDS,
      killSignal: "SIGKILL",
    });
    if (error?.code === "ENOENT") throw error;
    const peer = {
      cost: Number(/^Objective value:\s+(\S+)/m.exec(stdout)?.[1]),
      optimal: /Optimal solution found/.test(stdout),
      ms: performance.now() - start,
    };
    const own = solve(input, CBC_SECONDS);
    if (peer.cost < own.lower_bound || (peer.optimal && peer.cost !== own.cost))
      throw new Error(`CBC finds ${peer.cost}, and the planner ${own.cost}, for ${input}`);
    return [{ Gridbox: own, CBC: peer }];
  });
  rmSync(folder, { recursive: true });
  printTable(
    ["Solver", "A win", "The cheapest", "Proven", "Median", "Slowest"],
    ["Gridbox", "CBC"].map((name) => [
      name,
      countOf(runs, (run) => Number.isFinite(run[name].cost)),
      countOf(runs, (run) => run[name].cost === run.Gridbox.cost),
      countOf(runs, (run) => run[name].optimal),
      ...spread(runs.map((run) => run[name].ms)),
    ]),
  );
}

/** 40×40, from corner to corner, with lakes and ridges. */
function relayLevel(random, burn) {
  const rows = Array.from({ length: 40 }, () => Array(40).fill("_"));
  for (let blot = 0; blot < 24; blot++) {
    const [x, y, sign] = [random(40), random(40), "~^"[blot % 2]];
    const [width, height] =
      sign === "~" ? [3 + random(6), 3 + random(6)] : random(2) ? [1, 9] : [9, 1];
    for (const row of rows.slice(y, y + height)) row.fill(sign, x, x + width);
  }
  rows[2][37] = "A";
  rows[37][2] = "@";
  const map = rows.map((row) => row.join("")).join("\n");
  return `command: 10\npieces: relay\nbeacon A: ${burn}\nmap:\n${map}\n`;
}

function relays() {
  const rows = [1, 2, 3, 4, 5].map((burn) => {
    const random = randomFrom(1);
    const runs = Array.from({ length: 20 }, () => solve(relayLevel(random, burn)));
    const isSettled = ({ status }) => status === "proven" || status === "impossible";
    return [burn, countOf(runs, isSettled), ...spread(runs.map(({ ms }) => ms))];
  });
  printTable(["The beacon burns", "Proven", "Median", "Slowest"], rows);
}

function generator() {
  const rows = [1, 2, 3, 4, 5].map((difficulty) => {
    const runs = Array.from({ length: 12 }, (_, seed) => {
      const start = performance.now();
      const flags = ["--seed", `${seed}`, "--difficulty", `${difficulty}`];
      const { stdout } = gridbox(["graph", "generate", ...flags]);
      return { cost: threeStars(stdout), ms: performance.now() - start };
    });
    const costs = runs.map(({ cost }) => cost);
    const range = `${Math.min(...costs)} to ${Math.max(...costs)}`;
    return [difficulty, range, ...spread(runs.map(({ ms }) => ms))];
  });
  printTable(["Difficulty", "Three stars at", "Median", "Slowest of 12"], rows);
}

const parts = { campaign, cbc, relays, generator };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
  parts[name]();
