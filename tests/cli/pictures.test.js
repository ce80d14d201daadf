import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot, gridbox, jsonLines } from "../support.js";

const fixture = (name) => readFileSync(fromRoot(`tests/fixtures/pictures/${name}`));
const read = (input) => gridbox(["spill", "read", "-"], { input });

test("read prints the board and nothing else, and solve names the picture's colours", () => {
  const board = String(fixture("board.txt"));
  for (const name of ["board.png", "board.jpg"]) {
    const { stdout, stderr } = read(fixture(name));
    assert.equal(stdout, board);
    assert.match(stderr, /a board of 10×10 in 6 colours: 0 is \w+ \(#/);
  }
  const solve = (input) =>
    jsonLines(gridbox(["spill", "solve", "--json", "-"], { input }).stdout)[0];
  const { length, moves } = solve(fixture("board.png"));
  assert.equal(length, solve(board).length);
  assert.equal([...new Set(moves)].sort().join(), "blue,green,orange,purple,red,yellow");
});

test("what is damaged, too large or no picture is refused with its cause", () => {
  const huge = fixture("board.jpg");
  huge.writeUInt32BE(0x7fff7fff, huge.indexOf("\xff\xc0", 0, "latin1") + 5);
  for (const [input, cause] of [
    [fixture("board.png").subarray(0, 900), /the picture is damaged/],
    [fixture("board.jpg").subarray(0, 3000), /the picture is damaged/],
    [huge, /32767×32767, which is over the limit of 25 million pixels/],
    ["123\n321", /not a PNG, JPEG, WebP or GIF/],
  ]) {
    const { status, stdout, stderr } = read(input);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, cause);
  }
});

const folder = process.env.GRIDBOX_PICTURES ?? fromRoot("../shared/pictures");
const skip = !existsSync(folder) && "GRIDBOX_PICTURES names no folder of screenshots";

test("screenshots of other apps are read exactly", { skip }, () => {
  for (const name of readdirSync(folder).filter((file) => /\.(png|jpg)$/.test(file))) {
    const { stdout, stderr } = read(readFileSync(`${folder}/${name}`));
    const label = `${folder}/${name.slice(0, -4)}.txt`;
    if (existsSync(label)) assert.equal(stdout, readFileSync(label, "utf8"), name);
    else assert.match(stderr, /there is no board/, name);
  }
});
