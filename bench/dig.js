// Prints Dig's tables for docs/tuning.md and docs/benchmarks.md. Run ./play or ./test first.
import { execFileSync } from "node:child_process";
import { fromRoot, gridbox, jsonLines } from "../tests/support.js";
import { measure, printTable } from "./table.js";

const STACKS = 1_000_000;

execFileSync("cmake", ["--build", fromRoot("build/native"), "--target", "dig_bench"]);
const lines = execFileSync(fromRoot("build/native/bench/dig_bench"), { encoding: "utf8" }).split(
  "\n",
);

const plain = String;
const tenths = (value) => (value > 0 ? value.toFixed(1) : "–");
const times = (value) => `${value.toFixed(1)}×`;
const percent = (value) => `${Math.round(100 * value)}%`;

/** `columns` maps each heading to the way that its figures are written. */
function printRows(table, columns) {
  const formats = Object.values(columns);
  const rows = lines
    .map((line) => line.split(" "))
    .filter(([name]) => name === table)
    .map(([, ...figures]) => figures.map((figure, i) => formats[i](Number(figure))));
  printTable(Object.keys(columns), rows);
  console.log();
}

printRows("normal", {
  Level: plain,
  "Diving pays, in the original": times,
  "Diving pays": times,
  "Staying up wins nothing": percent,
  "Diving wins nothing": percent,
  "Rounds, staying up": tenths,
  "Rounds, diving": tenths,
});
printRows("motherlode", {
  Streak: plain,
  Layers: plain,
  Digs: plain,
  "Blind finds it": percent,
  "Reasoning finds it": percent,
});
printRows("prospector", {
  Digs: plain,
  Pick: plain,
  Scans: plain,
  "Blind wins": Math.round,
  "Clue reader wins": Math.round,
});

const speeds = jsonLines(gridbox(["dig", "methods", "--json"]).stdout).map(({ name }) => {
  const flags = ["--method", name, "--stacks", String(STACKS)];
  const { seconds, megabytes } = measure([
    fromRoot("build/native/gridbox"),
    "dig",
    "balance",
    ...flags,
  ]);
  return [
    name,
    (1000 * Math.round(STACKS / seconds / 1000)).toLocaleString("en"),
    megabytes.toFixed(0),
  ];
});
printTable(["Method", "Stacks a second", "MB"], speeds);
