import assert from "node:assert/strict";
import { test } from "node:test";
import { gridbox, jsonLines, randomCells, randomFrom, wins } from "../support.js";

const solve = (input, ...flags) => gridbox(["spill", "solve", "-", ...flags], { input });
const largeBoard = randomCells(randomFrom(1), 100 * 100, 6);

test("--json prints the contract's keys, with the file's own tokens", () => {
  const { stdout, stderr, status } = solve("Red Blue\nblue Green\n", "--json");
  const [{ ms, file, ...line }] = jsonLines(stdout);
  assert.deepEqual(line, {
    board: 1,
    moves: ["Blue", "Green"],
    length: 2,
    lower_bound: 2,
    optimal: true,
  });
  assert.equal(typeof ms, "number");
  assert.equal(file, "-");
  assert.match(stderr, /1 board of 2×2/);
  assert.equal(status, 0);
});

test("text output is a line a board, with no terminal codes in a pipe", () => {
  const { stdout, stderr } = solve("12\n23\n\n7");
  assert.equal(stdout, "board 1: 2 moves (optimal): 2 3\nboard 2: 0 moves (optimal)\n");
  assert.ok(!stderr.includes("\x1b") && !stderr.includes("\r"));
});

test("--start puts the flood where the contract says", () => {
  const cells = randomCells(randomFrom(2), 6 * 4, 5);
  const places = {
    "top-left": 0,
    "top-right": 5,
    "bottom-left": 18,
    "bottom-right": 23,
    center: 15,
  };
  for (const [start, cell] of Object.entries(places)) {
    const [{ moves }] = jsonLines(solve(`6x4:${cells},9`, "--json", "--start", start).stdout);
    assert.ok(wins(cells, 6, cell, moves), start);
  }
});

test("any number of threads prints the same lines in input order", () => {
  const random = randomFrom(3);
  const input = Array.from({ length: 120 }, (_, i) =>
    randomCells(random, i % 7 ? 36 : 225, 6),
  ).join("\n");
  const { stdout } = solve(input, "--threads", "1");
  assert.match(stdout, /^board 1:.*\nboard 120:/s);
  assert.equal(solve(input, "--threads", "5").stdout, stdout);
});

for (const limit of [
  ["--time-limit", "0.2"],
  ["--time-limit", "0"],
  ["--memory-limit", "9"],
]) {
  test(`${limit.join(" ")} leaves a solution that is not called optimal`, () => {
    const [line] = jsonLines(solve(largeBoard, "--json", ...limit).stdout);
    assert.equal(line.optimal, false);
    assert.ok(line.lower_bound < line.length);
    assert.ok(wins(largeBoard, 100, 0, line.moves));
  });
}

test("a long run shows its progress, and how to stop it", () => {
  const { stderr } = solve(largeBoard, "--time-limit", "5.5");
  assert.match(stderr, /^0\/1 in \d+ s.*; Ctrl-C prints the best so far, and --time-limit/m);
});

test("bad input exits with 1, and names the file, the line and the cause", () => {
  const ragged = solve("123\n123\n12\n");
  assert.deepEqual([ragged.status, ragged.stdout], [1, ""]);
  assert.match(ragged.stderr, /standard input, line 3: This row has 2 squares/);

  const missing = gridbox(["spill", "solve", "no-such-file"]);
  assert.equal(missing.status, 1);
  assert.match(missing.stderr, /no-such-file: cannot read it: No such file/);
  assert.match(gridbox(["spill", "solve", "/dev/zero"]).stderr, /over the limit of 32 MB/);
});

test("bad usage exits with 2, and names the cause", () => {
  for (const [args, cause] of [
    ["spill", /subcommand/],
    ["spil", /unknown argument spil/],
    ["spill solve", /FILE/],
    ["spill solve - --fast", /--fast/],
    ["spill solve - --start middle", /bottom-right or center, not middle/],
    ["spill solve - --threads 0", /--threads.*from 1/],
    ["spill solve - --time-limit nan", /--time-limit/],
    ["spill solve - --memory-limit -5", /--memory-limit/],
  ]) {
    const { status, stdout, stderr } = gridbox(args.split(" "), { input: "12" });
    assert.deepEqual([status, stdout], [2, ""], args);
    assert.match(stderr, cause);
  }
});

test("--help has examples, and --version a number", () => {
  for (const command of [[], ["spill", "solve"], ["spill", "calibrate"], ["graph", "run"]]) {
    const { status, stdout } = gridbox([...command, "--help"]);
    assert.equal(status, 0);
    assert.match(stdout, /Examples:\n {2}gridbox/);
  }
  assert.match(gridbox(["--version"]).stdout, /^gridbox \d+\.\d+\.\d+\n$/);
});

test("calibrate prints each level on each preset, the same on any number of threads", () => {
  const table = (threads) =>
    gridbox(["spill", "calibrate", "--boards", "10", "--threads", threads]).stdout;
  assert.equal(table("1").match(/^(10×10|15×15|20×20) .*% +\d+%$/gm).length, 12);
  assert.equal(table("3"), table("1"));
});
