// Prints Frontier's tables for docs/tuning.md. Run ./play or ./test first.
// Usage: node bench/frontier.js
import { fromRoot } from "../tests/support.js";
import { measure, printTable } from "./table.js";

const RUNS = 20;
/** The rules were tuned on seeds below 200. */
const FIRST_SEEDS = [1, 1001];

const minutes = (seconds) => (seconds / 60).toFixed(1);
const inSeconds = (seconds) => (seconds === null ? "" : `${seconds} s`);

function simulate(player, seed) {
  const flags = `--player ${player} --runs ${RUNS} --seed ${seed} --threads 1 --json`;
  const command = [fromRoot("build/native/gridbox"), "graph", "simulate", ...flags.split(" ")];
  return { ...JSON.parse(measure(command).output), seeds: `${seed} to ${seed + RUNS - 1}` };
}

const results = FIRST_SEEDS.flatMap((seed) =>
  ["greedy", "planner"].map((player) => simulate(player, seed)),
);
printTable(
  ["Seeds", "Player", "Score", "Minutes", "Between changes", "First rebuild"],
  results.map((it) => [
    it.seeds,
    `\`${it.player}\``,
    `${it.median_score} (${it.min_score} to ${it.max_score})`,
    `${minutes(it.median_seconds)} (${minutes(it.min_seconds)} to ${minutes(it.max_seconds)})`,
    inSeconds(it.median_edit_gap_seconds),
    inSeconds(it.median_first_rebuild_seconds),
  ]),
);

const planners = results.filter(({ player }) => player === "planner");
printTable(
  ["Grant: offered, taken, used", ...planners.map(({ seeds }) => `Seeds ${seeds}`)],
  Object.keys(planners[0].grants).map((name) => [
    `\`${name}\``,
    ...planners.map(({ grants: { [name]: it } }) => `${it.offered}, ${it.taken}, ${it.used}`),
  ]),
);
