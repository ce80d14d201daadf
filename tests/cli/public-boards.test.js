// The public benchmark boards are not part of the project. See docs/benchmarks.md.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot, gridbox, jsonLines, wins } from "../support.js";

const folder = process.env.GRIDBOX_BOARDS ?? fromRoot("../shared/boards");
const skip = !existsSync(folder) && "the public boards are not here; set GRIDBOX_BOARDS";
const read = (name) => readFileSync(`${folder}/${name}`, "utf8");

function assertOptimal(files, flags, boards) {
  const paths = files.map((file) => `${folder}/${file}`);
  const lines = jsonLines(gridbox(["spill", "solve", "--json", ...flags, ...paths]).stdout);
  assert.equal(lines.length, boards.length);
  for (const [i, { cells, width, start = 0, shortest }] of boards.entries()) {
    const { moves, length, optimal } = lines[i];
    assert.deepEqual([moves.length, length, optimal], [shortest, shortest, true], `board ${i + 1}`);
    assert.ok(wins(cells, width, start, moves), `board ${i + 1}`);
  }
}

const sides = { pc19: 14, b10c15: 10, b24c4: 24, b12c12: 12, b14c8: 14, b18c6: 18, floodtest: 19 };

for (const [name, width] of Object.entries(sides)) {
  test(`${name}: every solution has the known length, and wins`, { skip }, () => {
    const size = width * width;
    const cells = read(`${name}.txt`).replace(/\s/g, "");
    const centred = name === "floodtest";
    const boards = read(`${name}.optimal`)
      .trim()
      .split(/\s+/)
      .map((length, i) => ({
        cells: cells.slice(i * size, (i + 1) * size),
        width,
        start: centred ? (size - 1) / 2 : 0,
        shortest: Number(length),
      }));
    assertOptimal([`${name}.txt`], centred ? ["--start", "center"] : [], boards);
  });
}

test("99problems: every solution has the known length, and wins", { skip }, () => {
  const files = readdirSync(`${folder}/99problems`).map((name) => `99problems/${name}`);
  const boards = files.map((file) => {
    const [, width, , ...cells] = read(file).replace(/#.*/g, "").trim().split(/\s+/);
    return { shortest: Number(cells.pop()), width: Number(width), cells };
  });
  assertOptimal(files, [], boards);
});
