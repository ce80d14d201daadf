// Times the solver on hard boards, on two threads, and under limits on boards too large to prove.
// Usage: node bench/solver-scale.js BOARDS_FOLDER
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { flood, fromRoot, gridbox, jsonLines } from "../tests/support.js";
import { measure, percentile, printTable } from "./table.js";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("usage: node bench/solver-scale.js BOARDS_FOLDER");
const scratch = mkdtempSync(join(tmpdir(), "gridbox-bench-"));

function solve(files, ...flags) {
  const run = measure([
    fromRoot("build/native/gridbox"),
    "spill",
    "solve",
    "--json",
    ...flags,
    ...files,
  ]);
  const lines = jsonLines(run.output);
  const moves = lines.reduce((sum, line) => sum + line.length, 0);
  return { ...run, lines, moves, proved: lines.filter((line) => line.optimal).length };
}

function fileOf(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

const dealt = (flags) => gridbox(["spill", "generate", ...flags.split(" ")]).stdout;

/** One thread and two take turns, so that a slow spell of the machine hits both. */
function onOneAndTwo(name, files, rounds) {
  console.error(`${name}…`);
  const pairs = Array.from({ length: rounds }, () =>
    ["1", "2"].map((threads) => solve(files, "--threads", threads)),
  );
  const outputs = new Set(
    pairs.flat().map(({ lines }) => JSON.stringify(lines.map(({ moves }) => moves))),
  );
  if (outputs.size > 1) throw new Error(`${name}: the moves differ`);
  const [one, two] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side].seconds),
      0.5,
    ),
  );
  const [[first]] = pairs;
  const megabytes = Math.max(...pairs.flat().map((run) => run.megabytes));
  const row = [
    name,
    `${first.proved} of ${first.lines.length}`,
    first.moves,
    `${one.toFixed(2)} s`,
    `${two.toFixed(2)} s`,
    `${(one / two).toFixed(2)}×`,
    `${megabytes.toFixed(0)} MB`,
  ];
  return { row, lines: first.lines };
}

const problems = readdirSync(join(folder, "99problems")).map((name) =>
  join(folder, "99problems", name),
);
const hard = onOneAndTwo("b24c6", [join(folder, "b24c6.txt")], 1);
const slowest = hard.lines.reduce((a, b) => (a.ms > b.ms ? a : b)).board;
const slowestBoard = readFileSync(join(folder, "b24c6.txt"), "utf8").split("\n")[slowest - 1];
printTable(
  ["Boards", "Proved", "Moves", "One thread", "Two", "Ratio", "Peak memory"],
  [
    onOneAndTwo("99problems", problems, 5).row,
    hard.row,
    onOneAndTwo(
      "1,000 dealt, 20×20",
      [fileOf("batch", dealt("--size 20 --count 1000 --seed 1"))],
      5,
    ).row,
    onOneAndTwo(`Board ${slowest} of b24c6 alone`, [fileOf("slowest", slowestBoard)], 5).row,
    onOneAndTwo("One dealt, 30×30", [fileOf("large", dealt("--size 30 --seed 1"))], 5).row,
  ],
);

/** How many moves a player needs who takes the most squares each move. */
function greedyLength(line, width) {
  const owned = (cells) => flood(cells, width, 0, ["*"]).filter((cell) => cell === "*").length;
  let cells = [...line];
  let moves = 0;
  for (; owned(cells) < cells.length; moves++) {
    const options = [...new Set(cells)].map((color) => flood(cells, width, 0, [color]));
    const sizes = options.map(owned);
    cells = options[sizes.indexOf(Math.max(...sizes))];
  }
  return moves;
}

const huge = dealt("--size 100 --count 10 --seed 1");
const greedy = huge
  .trim()
  .split("\n")
  .map((line) => greedyLength(line, 100));
printTable(
  ["100×100, 10 boards", "Mean moves", "Greedy", "Fewer, at least", "Slowest board", "Peak memory"],
  [[], ["--memory-limit", "64"]].map((flags) => {
    const { lines, moves, megabytes } = solve(
      [fileOf("huge", huge)],
      "--threads",
      "1",
      "--time-limit",
      "1",
      ...flags,
    );
    const saved = Math.min(...lines.map(({ length }, i) => 1 - length / greedy[i]));
    const longest = Math.max(...lines.map(({ ms }) => ms));
    return [
      `\`${["--time-limit 1", ...flags].join(" ")}\``,
      moves / 10,
      greedy.reduce((a, b) => a + b) / 10,
      `${Math.floor(100 * saved)}%`,
      `${longest.toFixed(0)} ms`,
      `${megabytes.toFixed(0)} MB`,
    ];
  }),
);
rmSync(scratch, { recursive: true });
