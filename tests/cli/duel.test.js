import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { fromRoot, gridbox, jsonLines, randomCells, randomFrom } from "../support.js";

const COMMAND = ["spill", "duel", "solve"];
const solve = (input, ...flags) => gridbox([...COMMAND, "-", ...flags], { input });
const results = (input, ...flags) => jsonLines(solve(input, "--json", ...flags).stdout);
const picture = (name) => fromRoot(`tests/fixtures/pictures/${name}`);

/** A random board whose starting corners differ, in the form of a game ID. */
function randomBoard(random, width, height, colors = 6) {
  const cells = randomCells(random, width * height, colors);
  return cells[width - 1] === cells.at(-width)
    ? randomBoard(random, width, height, colors)
    : `${width}x${height}:${cells},0`;
}

test("--json names the move with the file's own token", () => {
  const [{ ms, nodes, ...line }] = results("Red Red Blue\nGreen Red Red\n");
  assert.deepEqual(line, {
    board: 1,
    move: "Red",
    on_board: true,
    lead: 4,
    exact: true,
    file: "-",
  });
  assert.deepEqual([typeof ms, typeof nodes], ["number", "number"]);
});

test("text output gives the winner and the move, or says that the game is over", () => {
  assert.equal(
    solve("4x1:0221,0\n2x1:01,0\n3x1:011,0").stdout,
    `board 1: the first player wins by 2 (exact): pick 2
board 2: a draw (exact): the game is over
board 3: the second player wins by 1 (exact): the game is over
`,
  );
  assert.equal(results("2x1:01,0")[0].move, null);
});

test("six colours can be picked, unless the board has more or --colors says otherwise", () => {
  // The first player is blocked, and must pick a colour that takes nothing.
  const blocked = "4x1:0101,0";
  const [{ move, on_board }] = results(blocked);
  assert.deepEqual([move, on_board], ["other", false]);
  assert.match(solve(blocked).stdout, /pick a colour that is not on the board/);

  const random = randomFrom(2);
  const boards = Array.from({ length: 30 }, () => randomBoard(random, 4, 4, 3)).join("\n");
  // Spare colours seldom change the lead, but they do give the search more moves to try.
  const nodes = (...flags) => results(boards, ...flags).map((result) => result.nodes);
  assert.deepEqual(nodes(), nodes("--colors", "6"));
  assert.notDeepEqual(nodes(), nodes("--colors", "3"));
  assert.equal(results("8x1:01234567,0")[0].exact, true);
});

test("a board that cannot be played is named, and nothing is solved", () => {
  const cases = [
    [[], 1, /standard input: board 2: .*same colour/],
    [["--colors", "3"], 1, /standard input: board 1: .*at least 4 colours/],
    [["--colors", "2"], 2, /--colors must be a whole number from 3 to 64/],
    [["--size", "2"], 2, /--corners and --size are for pictures/],
  ];
  for (const [flags, expected, message] of cases) {
    const { status, stdout, stderr } = solve("4x1:0123,0\n3x1:010,0", ...flags);
    assert.deepEqual([status, stdout], [expected, ""]);
    assert.match(stderr, message);
  }
});

test("--threads changes no answer", () => {
  const random = randomFrom(3);
  const boards = Array.from({ length: 40 }, () => randomBoard(random, 6, 6)).join("\n");
  const answers = (threads) => results(boards, "--threads", threads).map(({ ms, ...line }) => line);
  const alone = answers("1");
  assert.equal(alone.filter(({ exact }) => exact).length, 40);
  assert.deepEqual(answers("4"), alone);
});

test("--time-limit and Ctrl-C give a move and an estimate", async () => {
  const board = randomBoard(randomFrom(4), 100, 100);
  assert.match(solve(board, "--time-limit", "0").stdout, /\(estimate\): pick \d/);

  // The first result shows that the searches have begun.
  const child = spawn(fromRoot("build/native/gridbox"), [...COMMAND, "-", "--threads", "2"]);
  child.stdin.end(`${randomBoard(randomFrom(5), 8, 8)}\n${board}`);
  let output = "";
  child.stdout.on("data", (text) => {
    output += text;
  });
  await once(child.stdout, "data");
  child.kill("SIGINT");
  await once(child, "close");
  assert.match(output, /board 2: .* \(estimate\): pick \d/);
});

test("a picture's move has its colour's name, and an unsure picture is not solved", () => {
  const flags = ["--json", "--time-limit", "0", "--colors", "7"];
  const sure = gridbox([...COMMAND, picture("board.png"), ...flags]);
  assert.match(sure.stderr, /10×10 in 6 colours/);
  assert.match(jsonLines(sure.stdout)[0].move, /^(blue|green|orange|purple|red|yellow)$/);

  const { status, stdout, stderr } = gridbox([...COMMAND, picture("cut-off.png")]);
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /not sure:.*`gridbox spill duel solve`/s);
});
