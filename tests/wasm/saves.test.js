import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { english } from "../english.js";
import { fromRoot, randomFrom } from "../support.js";
import { Device } from "./device.js";
import { startModule } from "./module.js";

const record = readFileSync(fromRoot("tests/fixtures/saves/graph-classic-v3.json"), "utf8");
const padded = (megabytes) => record.replace("{", `{${" ".repeat(megabytes << 20)}`);

test("a backup that is written can be read, however large", () => {
  const call = startModule("saves");
  const { data } = call({ type: "createBackup", records: { world: padded(45) } });
  const { changed } = JSON.parse(call({ type: "mergeBackup", records: {}, data }).text).ok;
  assert.deepEqual(Object.keys(changed), ["graph-classic"]);
  assert.match(
    english(JSON.parse(call({ type: "createBackup", records: { world: padded(128) } }).text).error),
    /128 MB at most/,
  );
});

test("Home has a place in each game that is begun, which follows the play", () => {
  const device = new Device(randomFrom(1));
  assert.deepEqual(device.places(), {});

  device.playRung({ skill: 100 });
  assert.match(device.places().spill, /^1 puzzle solved \(1\/\d+\)$/);
  device.playSpill({ moves: 1, skill: 100 });
  assert.match(device.places().spill, /^Continue: (\d+)% flooded \(\1\/100\)$/);
  device.playSpill({ skill: 100 });
  assert.equal(device.places().spill, "1 of 1 board won (1/1)");

  device.playExpedition({ moves: 1 });
  assert.equal(device.places().dig, "Continue: site 1 of 8 (0/8)");
  device.playDigDaily({ moves: 1 });
  assert.equal(device.places().dig, "Continue: site 1 of 3 (0/3)");
  device.playDigDaily({ isSkilled: true });
  assert.equal(device.places().dig, "Continue: site 1 of 8 (0/8)");
  device.playExpedition();
  assert.match(device.places().dig, /^([1-9]\d?) of 24 treasures found \(\1\/24\)$/);

  device.playLevel(0, { moves: 0 });
  assert.equal(device.places().graph, undefined);
  device.playLevel(0);
  assert.equal(device.places().graph, "Next: level 2 of 48 (1/48)");
  device.playLevel(2, { moves: 0 });
  assert.equal(device.places().graph, "Next: level 3 of 48 (1/48)");
});
