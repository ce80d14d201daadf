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

test("an unsure picture is read, but is not solved until its reading has been saved as text", () => {
  const path = fromRoot("tests/fixtures/pictures/finger.png");
  for (const command of [["solve"], ["solve", "--json"], ["verify"], ["play"]]) {
    const { status, stdout, stderr } = gridbox(["spill", ...command, path]);
    assert.deepEqual([status, stdout], [1, ""], command.join(" "));
    assert.match(stderr, /finger\.png: .* not sure:.*gridbox spill read/s);
    assert.ok(stderr.split("\n").length <= 10, stderr);
  }
  const { status, stdout, stderr } = gridbox(["spill", "read", path]);
  assert.equal(status, 0);
  assert.match(stderr, /not sure/);
  assert.match(gridbox(["spill", "solve", "-"], { input: stdout }).stdout, /optimal/);

  const [{ sure, doubts }] = jsonLines(gridbox(["spill", "read", "--json", path]).stdout);
  assert.equal(sure, false);
  assert.ok(
    doubts.some(({ cells }) => cells?.some(([row, column]) => Math.hypot(row - 5, column - 5) < 2)),
  );
});

test("the corners, the size and the colours can be given, and --json has them", () => {
  const run = (command, ...options) =>
    gridbox(["spill", command, "--json", ...options, "-"], { input: fixture("board.png") });
  const [whole] = jsonLines(run("read").stdout);
  assert.deepEqual([whole.sure, whole.doubts, whole.width, whole.height], [true, [], 10, 10]);
  assert.equal(
    `${whole.rows.map((row) => row.join("")).join("\n")}\n`,
    String(fixture("board.txt")),
  );
  assert.match(JSON.stringify(whole.colors[0]), /^{"hex":"#\w{6}","name":"blue"}$/);

  const part = whole.rows.slice(0, 5).map((row) => row.slice(0, 6));
  const input = part.map((row) => row.join(" ")).join("\n");
  const [{ length }] = jsonLines(gridbox(["spill", "solve", "--json", "-"], { input }).stdout);
  for (const corners of ["10,55,142,165", "142,55,10,165", "10,55 142,55 142,165 10,165"]) {
    const options = ["--corners", corners, "--size", "6x5", "--colors", "6"];
    assert.deepEqual(jsonLines(run("read", ...options).stdout)[0].rows, part);
    assert.equal(jsonLines(run("solve", ...options).stdout)[0].length, length);
  }
});

test("only corners settle which of two boards is meant", () => {
  const doubtsWith = (...options) => {
    const input = fixture("two-boards.png");
    const { stdout } = gridbox(["spill", "read", "--json", ...options, "-"], { input });
    return jsonLines(stdout)[0].doubts;
  };
  assert.deepEqual(doubtsWith(), [{ kind: "grid" }]);
  assert.deepEqual(doubtsWith("--size", "10"), [{ kind: "grid" }]);
  assert.deepEqual(doubtsWith("--size", "10", "--corners", "10,55,230,275"), []);
});

test("a bad picture option is bad usage, and so is one for a text file", () => {
  for (const [options, cause] of [
    [["--corners", "1,2,3"], /--corners must be two opposite corners/],
    [["--corners", "1,2,nan,4"], /--corners must be/],
    [["--size", "101"], /--size must be like 15 or 20x12, with sides from 1 to 100/],
    [["--colors", "1"], /--colors must be a whole number from 2 to 64/],
    [["--size", "2"], /are for pictures, and standard input is not one/],
  ]) {
    const { status, stderr } = gridbox(["spill", "solve", ...options, "-"], { input: "12\n21" });
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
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

const picturesIn = (path) => readdirSync(path).filter((file) => !/\.(txt|md)$|^[^.]*$/.test(file));

/** Reads a picture, and compares the result with the label in `labels` that has its name. */
function check(path, name, labels) {
  const { stdout } = gridbox(["spill", "read", "--json", `${path}/${name}`]);
  const [{ rows, sure, doubts }] = jsonLines(stdout);
  const label = readFileSync(`${labels}/${name.split(".")[0]}.txt`, "utf8");
  return { sure, doubts, exact: `${rows.map((row) => row.join("")).join("\n")}\n` === label };
}

test("screenshots of other apps are read exactly, and are sure", { skip }, () => {
  for (const path of [folder, `${folder}/harder`]) {
    for (const name of picturesIn(path)) {
      if (name.startsWith("no-board")) {
        assert.match(read(readFileSync(`${path}/${name}`)).stderr, /No board was found/, name);
        continue;
      }
      const { sure, exact } = check(path, name, path);
      // This one is in shades of grey, which are never sure.
      if (name === "patterns.png") assert.equal(sure, false);
      else assert.deepEqual({ sure, exact }, { sure: true, exact: true }, name);
    }
  }
});

test("altered screenshots are read exactly, or are unsure of what is hidden", { skip }, () => {
  for (const name of picturesIn(`${folder}/altered`)) {
    const { sure, doubts, exact } = check(`${folder}/altered`, name, folder);
    if (/banner|finger/.test(name)) {
      assert.ok(
        doubts.some(({ kind }) => kind === "covered-squares"),
        name,
      );
    } else if (/touch-dot|grey|tiny/.test(name)) {
      assert.ok(exact || !sure, name);
    } else {
      assert.deepEqual({ sure, exact }, { sure: true, exact: true }, name);
    }
  }
});
