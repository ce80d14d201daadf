import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { fromRoot, gridbox } from "../support.js";

const play = (level, script, input) =>
  gridbox(["graph", "run", "--json", "--level", level, script], { input });
const FORK = fromRoot("levels/04-fork.txt");

test("each level's stored solution gets three stars", () => {
  const names = readdirSync(fromRoot("levels/solutions"));
  assert.equal(names.length, readdirSync(fromRoot("levels")).length - 1);
  for (const name of names) {
    const result = JSON.parse(
      play(fromRoot(`levels/${name}`), fromRoot(`levels/solutions/${name}`)).stdout,
    );
    assert.deepEqual([result.level.won, result.level.stars, result.refused], [true, 3, []], name);
  }
});

test("a script that does not win is told why, and still exits with 0", () => {
  const input = "place hub 1 0\nconnect 0 0 -1 -11\ntick 5\n";
  const { status, stdout } = play(FORK, "-", input);
  const { level, refused } = JSON.parse(stdout);
  assert.deepEqual([status, level.won, level.stars, refused.length], [0, false, 0, 2]);
  assert.deepEqual(level.beacons[0], {
    x: -1,
    y: -11,
    burn: 0.5,
    supply: 0,
    max_flow: 0,
    lit: false,
    cause: "unconnected",
  });
  assert.match(
    gridbox(["graph", "run", "--level", FORK, "-"], { input }).stdout,
    /dark.*unconnected[\s\S]*not won/,
  );
});

test("a broken or oversized level is bad input, with its line and cause", () => {
  for (const [input, message] of [
    ["beacon A: 1\nmap:\n@.A\n..", /standard input, line 4: This row has 2 squares/],
    [".".repeat(1e6), /The limit is 32 KB/],
  ]) {
    const { status, stdout, stderr } = play("-", fromRoot("levels/solutions/04-fork.txt"), input);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
  assert.equal(play("-", "-", "").status, 2);
});
