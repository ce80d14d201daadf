import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../support.js";
import { startModule } from "./module.js";

const record = readFileSync(fromRoot("tests/fixtures/saves/graph-classic-v3.json"), "utf8");
const padded = (megabytes) => record.replace("{", `{${" ".repeat(megabytes << 20)}`);

test("a backup that is written can be read, however large", () => {
  const call = startModule("saves");
  const { data } = call({ type: "createBackup", records: { world: padded(45) } });
  const { changed } = JSON.parse(call({ type: "mergeBackup", records: {}, data }).text).ok;
  assert.deepEqual(Object.keys(changed), ["graph-classic"]);
  assert.match(
    call({ type: "createBackup", records: { world: padded(128) } }).text,
    /128 MB at most/,
  );
});
