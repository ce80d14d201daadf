// Times Duel's solver beside another, on one thread, and counts the leads on which they differ.
// Usage: node bench/duel-peer.js BOARDS PEER [ARGUMENT...]
//
// The peer reads a standard board on standard input, as 56 digits in rows from the top. It prints
// a line of JSON with the first player's `lead`, and the `ms` that its search took.
import { execFileSync } from "node:child_process";
import { gridbox, jsonLines, randomFrom } from "../tests/support.js";
import { percentile, printTable } from "./table.js";

const [WIDTH, HEIGHT, COLORS] = [8, 7, 6];

const [count, peer, ...peerArguments] = process.argv.slice(2);
if (!peer) throw new Error("usage: node bench/duel-peer.js BOARDS PEER [ARGUMENT...]");

/**
 * Returns a board on which no two neighbours are alike, and nor are the starting corners.
 * @type {(random: (bound: number) => number) => string}
 */
function randomBoard(random) {
  const cells = [];
  while (cells.length < WIDTH * HEIGHT) {
    const cell = cells.length;
    const ruledOut = [cells[cell - WIDTH]];
    if (cell % WIDTH > 0) ruledOut.push(cells[cell - 1]);
    if (cell === WIDTH * (HEIGHT - 1)) ruledOut.push(cells[WIDTH - 1]);
    const color = random(COLORS);
    if (!ruledOut.includes(color)) cells.push(color);
  }
  return cells.join("");
}

/** @type {(board: string) => { lead: number, ms: number }[]} */
function solveWithBoth(board) {
  const flags = ["--json", "--threads", "1"];
  const input = `${WIDTH}x${HEIGHT}:${board},0`;
  const [ours] = jsonLines(gridbox(["spill", "duel", "solve", "-", ...flags], { input }).stdout);
  if (!ours.exact) throw new Error(`not solved: ${board}`);
  return [ours, JSON.parse(execFileSync(peer, peerArguments, { input: board, encoding: "utf8" }))];
}

const random = randomFrom(1);
const results = Array.from({ length: Number(count) }, () => solveWithBoth(randomBoard(random)));

const measures = {
  Mean: (times) => times.reduce((a, b) => a + b) / times.length,
  Median: (times) => percentile(times, 0.5),
  Slowest: (times) => percentile(times, 1),
};
printTable(
  ["Time for a board", "Gridbox", "The peer", "Ratio"],
  Object.entries(measures).map(([name, measure]) => {
    const [ours, theirs] = [0, 1].map((side) => measure(results.map((pair) => pair[side].ms)));
    const ratio = `${(theirs / ours).toFixed(0)}×`;
    return [name, `${ours.toFixed(1)} ms`, `${theirs.toFixed(0)} ms`, ratio];
  }),
);
const differing = results.filter(([ours, theirs]) => ours.lead !== theirs.lead);
console.log(`The peer's lead differs on ${differing.length} of ${count} boards.`);
