// Times `gridbox spill solve` on one thread beside a peer, on the public boards.
// Usage: node bench/solver.js BOARDS_FOLDER [PEER_COMMAND...]
// The peer is ColorFill: the command gets `-benchmark FILE AStarPuchertStrategy` appended.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot, jsonLines } from "../tests/support.js";
import { measure, percentile, printTable } from "./table.js";

const SETS = [
  { name: "pc19", boards: 1000 },
  { name: "b10c15", boards: 1000 },
  { name: "b24c4", boards: 1000 },
  { name: "b12c12", boards: 100 },
  { name: "b14c8", boards: 100 },
  { name: "b18c6", boards: 100 },
  { name: "floodtest", boards: 100, linesEach: 20, start: "center" },
];

/** The whole process, start-up and reading included: the median of three runs. */
function runOurs(file, start = "top-left") {
  const flags = ["--json", "--threads", "1", "--start", start];
  const runs = [1, 2, 3].map(() =>
    measure([fromRoot("build/native/gridbox"), "spill", "solve", file, ...flags]),
  );
  const lines = jsonLines(runs[0].output);
  if (!lines.every((line) => line.optimal)) throw new Error(`${file}: a board was not proved`);
  return {
    seconds: percentile(
      runs.map((run) => run.seconds),
      0.5,
    ),
    megabytes: Math.max(...runs.map((run) => run.megabytes)),
    moves: lines.reduce((sum, line) => sum + line.length, 0),
  };
}

/** The peer's own total of solving time, which leaves its start-up out. */
function runPeer(peer, file) {
  const { output, megabytes } = measure([...peer, "-benchmark", file, "AStarPuchertStrategy"]);
  const [, moves, ms] = /with +(\d+) steps.*total=(\d+)/s.exec(output);
  return { seconds: ms / 1000, megabytes, moves: Number(moves) };
}

const [folder, ...peer] = process.argv.slice(2);
if (!folder) throw new Error("usage: node bench/solver.js BOARDS_FOLDER [PEER_COMMAND...]");

const scratch = mkdtempSync(join(tmpdir(), "gridbox-bench-"));
const ratios = [];
const cost = ({ seconds, megabytes }) => [`${seconds.toFixed(2)} s`, `${megabytes.toFixed(0)} MB`];
const rows = SETS.map(({ name, boards, linesEach = 1, start }) => {
  console.error(`${name}…`);
  const file = join(scratch, `${name}.txt`);
  const lines = readFileSync(join(folder, `${name}.txt`), "utf8").split("\n");
  writeFileSync(file, `${lines.slice(0, boards * linesEach).join("\n")}\n`);

  const ours = runOurs(file, start);
  if (peer.length === 0) return [name, boards, ours.moves, ...cost(ours)];
  const theirs = runPeer(peer, file);
  if (theirs.moves !== ours.moves) throw new Error(`${name}: the peer has ${theirs.moves} moves`);
  ratios.push(theirs.seconds / ours.seconds);
  return [name, boards, ours.moves, ...cost(ours), ...cost(theirs), `${ratios.at(-1).toFixed(0)}×`];
});
rmSync(scratch, { recursive: true });

const heads = ["Set", "Boards", "Moves", "Gridbox", "Peak memory"];
if (peer.length > 0) {
  heads.push("ColorFill", "Peak memory", "Ratio");
  const mean = ratios.reduce((a, b) => a * b) ** (1 / ratios.length);
  rows.push(["Geometric mean", ...Array(6).fill(""), `${mean.toFixed(0)}×`]);
}
printTable(heads, rows);
