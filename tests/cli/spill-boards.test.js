import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fromRoot, gridbox, jsonLines } from "../support.js";

const PROGRAM = fromRoot("build/native/gridbox");
const ID = "3x3:011212200,3";
const spill = (words, input) => gridbox(["spill", ...words.split(" ")], { input });

test("what generate prints, solve reads without being told the format", () => {
  for (const [flags, read] of [
    ["--count 3", "3 boards of 15×15"],
    ["--size 5 --count 25", "25 boards of 5×5"],
    ["--size 3x4 --count 2 --colors 3", "2 boards of 3×4"],
    ["--size 25 --colors 3 --format grid", "1 board of 25×25"],
    ["--size 100 --colors 36", "1 board of 100×100"],
    ["--width 6 --height 4 --format header", "1 board of 6×4"],
    ["--size 30 --colors 64 --count 2", "2 boards of 30×30 in 64 colours"],
    ["--size 4x6 --count 2 --colors 10 --format tatham", "2 boards of 4×6"],
  ]) {
    const { stderr, status } = spill(
      "solve --time-limit 0 -",
      spill(`generate --seed 1 ${flags}`).stdout,
    );
    assert.equal(status, 0, flags);
    assert.ok(stderr.includes(read), `${flags}: ${stderr}`);
  }
});

test("a seed names its board, and without one the seed is said", () => {
  const { stdout, stderr } = spill("generate --count 2");
  const seed = Number(/seed (\d+)/.exec(stderr)[1]);
  assert.equal(
    spill(`generate --seed ${(seed + 1) % 2 ** 32}`).stdout.trim(),
    stdout.split("\n")[1],
  );
});

test("a game ID says how many colours it has, where Flood needs that", () => {
  assert.match(spill("generate --colors 8 --seed 1 --format tatham").stdout, /^15x15c8:/);
  assert.match(spill("generate --colors 6 --seed 1 --format tatham").stdout, /^15x15:/);
});

test("generate refuses what it cannot deal or lay out", () => {
  for (const flags of [
    "--size 101",
    "--size big",
    "--colors 1",
    "--colors 11 --format tatham",
    "--size 3x4 --format lines",
    "--count 2 --format header",
  ]) {
    const { status, stdout } = spill(`generate ${flags}`);
    assert.deepEqual([status, stdout], [2, ""], flags);
  }
});

test("verify says whether the moves flood the board, and how they compare", () => {
  assert.equal(spill("verify - 1 2 0", ID).stdout, "solved in 3 moves (optimal)\n");
  assert.equal(spill("verify - 2120", ID).stdout, "solved in 4 moves (the shortest is 3)\n");
  assert.deepEqual(jsonLines(spill("verify --json - 1", ID).stdout), [
    { solved: false, length: 1, remaining: 5, lower_bound: 3, optimal: false },
  ]);
  for (const [words, input, cause] of [
    ["- 1", ID, /not solved: 5 squares left after 1 move/],
    ["- 1 9", ID, /move 2, "9", is not a colour/],
    ["- 1201", ID, /flooded after 3 moves, but there are 4/],
    ["- 120", `${ID}\n${ID}`, /2 boards; choose one with --board/],
  ]) {
    const { status, stderr } = spill(`verify ${words}`, input);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
  assert.equal(spill("verify --board 2 - 120", `2x2:0110,2\n${ID}`).status, 0);
});

test("play takes keys, gives hints, and reviews the game", () => {
  const file = join(mkdtempSync(join(tmpdir(), "gridbox-")), "board.txt");
  writeFileSync(file, ID);
  const won = spill(`play ${file}`, "h\x1b[15~231").stdout;
  assert.match(won, /^@ 2 2 \n3 2 3 \n3 1 1 \n/);
  assert.match(won, /Best move: 2, with 3 to go\. It finishes that colour\./);
  assert.match(won, /3 moves made, 0 left\. Par is 3 \(proven\)\.\nFlooded!\nu undo/);
  assert.ok(!won.includes("\x1b"));
  assert.match(
    spill(`play ${file}`, "323").stdout,
    /Out of moves\.\nMove 1, 3, lost a step: 2 was better\./,
  );
});

test("on a terminal, play is in colour unless NO_COLOR is set", () => {
  const onTerminal = (env) =>
    spawnSync("script", ["-qec", `${PROGRAM} spill play --size 3`, "/dev/null"], {
      input: "q\n",
      env: { ...process.env, TERM: "xterm", NO_COLOR: "", ...env },
      encoding: "utf8",
    }).stdout;
  assert.ok(onTerminal({}).includes("\x1b[30;48;5;"));
  assert.match(onTerminal({ NO_COLOR: "1" }), /@ [1-6.] [1-6.] \r\n/);
});

test("Ctrl-C on a long batch prints the best so far for the board under way", async () => {
  const solver = spawn(PROGRAM, ["spill", "solve", "--json", "--threads", "1", "-"]);
  solver.stdin.end(
    spill("generate --size 12 --count 3").stdout + spill("generate --size 100 --count 2").stdout,
  );
  let output = "";
  solver.stdout.on("data", (chunk) => {
    output += chunk;
  });
  // The progress line shows that the fourth board has been begun.
  solver.stderr.on(
    "data",
    (chunk) => /board 4 takes/.test(chunk) && !solver.killed && solver.kill("SIGINT"),
  );
  assert.deepEqual(await once(solver, "close"), [null, "SIGINT"]);
  assert.deepEqual(
    jsonLines(output).map(({ optimal }) => optimal),
    [true, true, true, false],
  );
});

test("a process with little memory keeps within it, or else keeps its best solution", () => {
  const input = spill("generate --size 40 --colors 10 --seed 1").stdout;
  const solveIn100Megabytes = (flags) => {
    const command = `ulimit -v 100000; exec "$0" spill solve --json --threads 1 ${flags} -`;
    const { stdout, stderr } = spawnSync("sh", ["-c", command, PROGRAM], {
      input,
      encoding: "utf8",
    });
    const [{ optimal, moves, lower_bound }] = jsonLines(stdout);
    assert.ok(!optimal && moves.length > lower_bound);
    return stderr;
  };
  assert.doesNotMatch(solveIn100Megabytes(""), /out of memory/);
  assert.match(
    solveIn100Megabytes("--memory-limit 4000"),
    /out of memory, so this board gets the best/,
  );
});

test("a start is a name, a cell or the file's own, and a choice of format names its flag", () => {
  const inner = fromRoot("tests/fixtures/boards/size-and-inner-start.txt");
  const length = (words) => jsonLines(spill(`solve --json ${words}`).stdout)[0].length;
  assert.equal(length(inner), 4);
  assert.equal(length(`--start top-left ${inner}`), 6);
  assert.equal(length(`--start 2,1 ${inner.replace("-and-inner-start", "-line")}`), 4);
  assert.match(spill(`solve --start 4,0 ${inner}`).stderr, /4,0 is not on its board of 4×4/);
  assert.match(
    spill("solve -", `${"12345".repeat(5)}\n`.repeat(25)).stderr,
    /Choose --format grid or --format lines/,
  );
});

test("two threads on one board print what one does", () => {
  const board = spill("generate --size 22 --seed 4").stdout;
  assert.equal(
    spill("solve --threads 2 -", board).stdout,
    spill("solve --threads 1 -", board).stdout,
  );
});

test("the ladder is what its search finds", () => {
  const source = readFileSync(fromRoot("core/spill/balance/ladder.cpp"), "utf8");
  const rungs = (text) => text.match(/rung\(\d[^)]*\)/g);
  assert.deepEqual(rungs(spill("calibrate --ladder").stdout), rungs(source));
});
