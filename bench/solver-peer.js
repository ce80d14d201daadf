// Times the solver beside another release of itself, on one thread.
// Usage: node bench/solver-peer.js OTHER_GRIDBOX hard [BOARDS_A_SHAPE] | public BOARDS_FOLDER
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fromRoot, gridbox, jsonLines } from "../tests/support.js";
import { printTable } from "./table.js";

const [other, task, argument] = process.argv.slice(2);
if (!task)
  throw new Error("usage: node bench/solver-peer.js OTHER_GRIDBOX hard [N] | public FOLDER");
const programs = [other, fromRoot("build/native/gridbox")];

const sum = (values) => values.reduce((a, b) => a + b, 0);
const geometricMean = (values) => Math.exp(sum(values.map(Math.log)) / values.length);

/** The two take turns. Returns each one's least total of solving time, in milliseconds. */
function race(args, input, rounds) {
  const runs = Array.from({ length: rounds }, () =>
    programs.map((program) => {
      const options = { input, encoding: "utf8", maxBuffer: 2 ** 28 };
      return jsonLines(
        spawnSync(program, ["spill", "solve", "--json", "--threads", "1", ...args], options).stdout,
      );
    }),
  );
  const results = runs
    .flat()
    .map((lines) => String(lines.map(({ length, optimal }) => optimal && length)));
  if (new Set(results).size > 1 || results[0].includes("false"))
    throw new Error(`the proofs differ: ${args}`);
  return [0, 1].map((side) => Math.min(...runs.map((run) => sum(run[side].map(({ ms }) => ms)))));
}

const rowOf = (name, [before, now]) => [
  name,
  `${before.toFixed(0)} ms`,
  `${now.toFixed(0)} ms`,
  `${(before / now).toFixed(2)}×`,
];
const meansOf = (pairs) => [0, 1].map((side) => geometricMean(pairs.map((pair) => pair[side])));

function hardBoards(count) {
  const shapes = [
    [26, 6],
    [22, 8],
    [18, 10],
  ].map(([side, colors]) => {
    const boards = gridbox([
      "spill",
      "generate",
      ...`--size ${side} --colors ${colors} --seed 101 --count ${count}`.split(" "),
    ]);
    const times = boards.stdout
      .trim()
      .split("\n")
      .map((board) => race(["-"], board, 1));
    return [`${side}×${side}, ${colors} colours`, meansOf(times)];
  });
  return [...shapes, ["All", meansOf(shapes.map(([, means]) => means))]].map((row) =>
    rowOf(...row),
  );
}

function publicSets(folder) {
  const sets = readdirSync(folder).filter((name) => name.endsWith(".txt") || name === "99problems");
  return sets.map((name) => {
    const path = join(folder, name);
    const files =
      name === "99problems" ? readdirSync(path).map((file) => join(path, file)) : [path];
    const flags = name.startsWith("floodtest") ? ["--start", "center"] : [];
    return rowOf(
      name.replace(".txt", ""),
      race([...flags, ...files], "", name.startsWith("b24c6") ? 1 : 5),
    );
  });
}

printTable(
  ["Boards", "The other", "This", "Ratio"],
  task === "hard" ? hardBoards(Number(argument ?? 10)) : publicSets(argument),
);
