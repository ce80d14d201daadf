import assert from "node:assert/strict";
import { test } from "node:test";
import { gridbox, jsonLines } from "../support.js";

const dig = (line) => gridbox(["dig", ...line.split(" ")]);
const json = (line) => jsonLines(dig(`${line} --json`).stdout);
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

test("hide prints each method's layers, and they hold the total", () => {
  const names = json("methods").map(({ name }) => name);
  const promised =
    "normal1 all-in-left-top-zero random-amount top-layer one-per-layer veins corners fault fossil mirror pockets ring rooks seam";
  for (const name of promised.split(" ")) {
    assert.ok(names.includes(name), name);
    assert.match(dig("methods").stdout, new RegExp(`^${name} `, "m"));
    const [{ layers }] = json(
      `hide --method ${name} --width 5 --height 3 --depth 4 --total ${2 ** 53 - 1}`,
    );
    assert.deepEqual(
      layers.map((layer) => layer.length),
      [15, 15, 15, 15],
    );
    assert.equal(sum(layers.flat()), 2 ** 53 - 1);
  }
});

test("a seed always gives the same stack, and the text shows it row by row", () => {
  const flags = "hide --width 3 --height 2 --depth 2 --total 20 --seed";
  const [{ layers }] = json(`${flags} 9`);
  assert.deepEqual(json(`${flags} 9`), [{ layers }]);
  assert.notDeepEqual(json(`${flags} 10`), [{ layers }]);
  const rows = dig(`${flags} 9`).stdout.match(/^ .*/gm);
  assert.equal(rows.length, 4);
  assert.deepEqual(
    rows
      .join("")
      .trim()
      .split(/ +/)
      .map((cell) => Number(cell) || 0),
    layers.flat(),
  );
});

test("a level sets the defaults, and a parameter reaches the method", () => {
  const [{ layers }] = json("hide --level 4 --method top-layer --param topLTPer=0.25");
  assert.equal(layers.length, 5);
  assert.equal(sum(layers[0]), 414);
  assert.equal(layers[0].filter(Boolean).length, 16);
});

test("balance reports on several methods, as JSON and as text", () => {
  const flags = "balance --method normal1 --method top-layer --stacks 200 --drop-cost 0";
  const [normal, top] = json(flags);
  assert.deepEqual([normal.method, normal.stacks, top.method], ["normal1", 200, "top-layer"]);
  assert.deepEqual(
    normal.layers.map(({ pebble }) => pebble),
    [11, 22, 67],
  );
  assert.equal(normal.players.lateral.mean, (11 * 10) / 64);
  assert.deepEqual(normal.players.best.plan, [1, 1, 8]);
  assert.deepEqual(
    [normal.trend.name, normal.verdict.name],
    ["many-low-to-few-high", "always-dive"],
  );
  assert.deepEqual(top.players.best.plan, [10]);
  assert.match(dig(flags).stdout, /lateral +1\.72 +1\.10 +12\.9%[\s\S]*top-layer: 200 stacks/);
});

test("bad flags are bad usage, and the message names the cause", () => {
  for (const [line, message] of [
    ["hide --method norma1", /no hide method "norma1".*normal1/],
    ["hide --width 0", /--width must be a whole number from 1 to 100/],
    ["hide --depth 101", /--depth must be/],
    ["hide --total -1", /--total must be/],
    ["hide --total 1.5", /--total must be/],
    [`hide --total ${2 ** 53}`, /--total must be/],
    ["hide --param topLTPer", /like topLTPer=0.25/],
    ["hide --param topLTPer=nan", /from 0 to 1/],
    ["hide --param seams=2", /no parameter "seams"/],
    ["balance --stacks 0", /--stacks must be/],
  ]) {
    const { status, stdout, stderr } = dig(line);
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, message);
  }
});

test("simulate plays whole runs, the same on any number of threads", () => {
  const flags = "simulate --mode expedition --runs 12 --seed 5 --player";
  const [analyst] = json(`${flags} analyst --threads 1`);
  assert.deepEqual(json(`${flags} analyst --threads 3`), [analyst]);
  assert.equal(analyst.runs, 12);
  assert.equal(analyst.mean_site_scores.length, 8);
  assert.ok(analyst.mean_site_scores[7] > 8 * analyst.mean_site_scores[0]);
  assert.ok(analyst.won > json(`${flags} clues`)[0].won);
  assert.equal(json(`${flags} blind`)[0].won, 0);
  assert.equal(json(`${flags} analyst --always deep`)[0].deep_share, 1);
  assert.match(
    dig(`${flags} analyst`).stdout,
    new RegExp(`^analyst won ${analyst.won} of 12 runs at rank 1`),
  );
});

test("simulate names a bad flag", () => {
  for (const [flags, cause] of [
    ["--mode normal", /--mode must be expedition, not normal/],
    ["--player me", /blind, clues or analyst/],
    ["--runs 0", /--runs must be a whole number from 1/],
    ["--rank 7", /from 1 to 6/],
  ]) {
    const { status, stderr } = dig(`simulate ${flags}`);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
