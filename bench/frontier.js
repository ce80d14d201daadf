// Prints Frontier's table for docs/tuning.md. Run ./play or ./test first.
// Usage: node bench/frontier.js
import { fromRoot } from "../tests/support.js";
import { measure, printTable } from "./table.js";

const RUNS = 10;

const minutes = (seconds) => (seconds / 60).toFixed(1);

const rows = ["idle", "greedy", "planner"].map((player) => {
  const flags = `graph simulate --player ${player} --runs ${RUNS} --seed 1 --threads 1 --json`;
  const { output, seconds } = measure([fromRoot("build/native/gridbox"), ...flags.split(" ")]);
  const runs = JSON.parse(output);
  return [
    `\`${player}\``,
    `${runs.median_score} (${runs.min_score} to ${runs.max_score})`,
    `${minutes(runs.median_seconds)} (${minutes(runs.min_seconds)} to ${minutes(runs.max_seconds)})`,
    `${((10 * seconds) / RUNS).toFixed(1)} s`,
  ];
});
printTable(["Player", "Median score", "Median minutes", "Ten runs take"], rows);
