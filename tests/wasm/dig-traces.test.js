import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../support.js";
import { driver } from "./dig-driver.js";
import { groups, hashOf } from "./dig-traces.js";

// Saved rounds are replayed from their moves, so a change to the rules changes what players have
// stored. These hashes pin the rules, with one for each seed from 1. All but Expedition's are from
// the release dfd3420.
const pinned = JSON.parse(readFileSync(fromRoot("tests/fixtures/dig/traces.json"), "utf8"));

for (const [name, [games, play]] of Object.entries(groups)) {
  test(`Dig's moves, events and views match the pinned traces: ${name}`, () => {
    const hashes = Array.from({ length: games }, (_, i) => hashOf(play(driver, i + 1)));
    assert.deepEqual(hashes, pinned[name].split(" "));
  });
}
