import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot, gridbox } from "../support.js";

const run = (input, ...flags) => gridbox(["graph", "run", "-", ...flags], { input });
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

for (const name of ["first-farm", "shared-tiles", "cycle", "limits", "refusals", "mixed"]) {
  test(`the vector ${name} gives its result`, () => {
    const path = fromRoot(`tests/fixtures/graph/${name}`);
    const expected = JSON.parse(readFileSync(`${path}.json`, "utf8"));
    const actual = JSON.parse(gridbox(["graph", "run", `${path}.txt`, "--json"]).stdout);

    assert.equal(actual.tick, expected.tick);
    assert.deepEqual(sorted(actual.connections), sorted(expected.connections));
    assert.deepEqual(
      actual.refused.map(({ line }) => ({ line })),
      expected.refused,
    );
    assert.ok(actual.refused.every(({ reason }) => reason.length > 10));
    assert.equal(actual.structs.length, expected.structs.length);
    for (const { currency, output, ...exact } of expected.structs) {
      const found = actual.structs.find(({ x, y }) => x === exact.x && y === exact.y);
      assert.deepEqual({ ...found, ...exact }, found);
      for (const [key, value] of Object.entries({ currency, output })) {
        assert.ok(
          Math.abs(found[key] - value) <= 0.001 + 0.0001 * value,
          `${key} at ${exact.x},${exact.y}`,
        );
      }
    }
  });
}

test("text output lists the structs and what was refused, and exits with 0", () => {
  const { stdout, status } = run("place farm 3 0\ndelete 0 0\ntick 2");
  assert.equal(status, 0);
  assert.match(stdout, /farm at 3,0: BUILDING, built 0\/5/);
  assert.match(stdout, /line 2: You can only remove buildings that you placed/);
});

test("a line that cannot be read is bad input, and nothing runs", () => {
  const { stdout, stderr, status } = run("tick 1\nconnect 0 0 1\n", "--json");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /standard input, line 2: the command should be "connect X1 Y1 X2 Y2"/);
});

test("simulated players of Frontier give the same figures on any number of threads", () => {
  const simulate = (player, threads) => {
    const flags = `--player ${player} --runs 3 --seed 5 --threads ${threads} --json`;
    return JSON.parse(gridbox(["graph", "simulate", ...flags.split(" ")]).stdout);
  };
  const [idle, greedy] = [simulate("idle", 1), simulate("greedy", 1)];
  assert.deepEqual([idle.runs, idle.median_score, idle.max_seconds], [3, 0, 60]);
  assert.ok(greedy.min_score > 0 && greedy.min_score <= greedy.median_score);
  assert.deepEqual([idle.median_edit_gap_seconds, greedy.runs_with_rebuild], [null, 0]);
  assert.ok(greedy.median_edit_gap_seconds > 0 && greedy.grants.farms.offered > 0);
  assert.deepEqual(simulate("greedy", 3), greedy);
  assert.equal(gridbox(["graph", "simulate", "--player", "nobody"]).status, 2);
});
