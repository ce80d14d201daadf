import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot, gridbox, jsonLines } from "../support.js";

const folder = fromRoot("tests/fixtures/saves");
const backup = readFileSync(`${folder}/backup-v1.json`, "utf8");
const check = (input, ...flags) => gridbox(["save", "check", ...flags, "-"], { input });

test("every released save passes", () => {
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".json"))) {
    const { status, stderr } = gridbox(["save", "check", `${folder}/${name}`]);
    assert.equal(status, 0, stderr);
  }
});

test("a backup is described, a line a record", () => {
  const { stdout, stderr } = check(backup);
  assert.match(stdout, /^Color Spill: .*\b1 game/m);
  assert.match(stdout, /^Dig \(Normal\): .*level \d+/im);
  assert.match(stderr, /11 records, all sound/);
  assert.deepEqual(
    jsonLines(check(backup, "--json").stdout).find(({ record }) => record === "shell"),
    { record: "shell", version: 1, summary: "Sound off" },
  );
});

const backupPath = (name) => fromRoot(`tests/fixtures/backups/${name}.json`);
const merge = (files, input) => gridbox(["save", "merge", ...files], { input });

test("merging two devices keeps the days and games of both, in either order", () => {
  const files = ["phone", "laptop"].map(backupPath);
  const [one, other] = [files, [...files].reverse()].map((order) => merge(order).stdout);
  assert.match(check(one).stdout, /^Color Spill: .*\b4 games/m);
  const progressOf = (text) => {
    const { log, daily } = JSON.parse(text).records.find(({ record }) => record === "spill").data
      .progress;
    return [log, daily.days];
  };
  assert.deepEqual(progressOf(one), progressOf(other));
  assert.equal(merge(["-", ...files], one).stdout, one);
});

test("the saves of every release merge into one backup, and again without a change", () => {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => `${folder}/${name}`);
  const { status, stdout, stderr } = merge(files);
  assert.equal(status, 0, stderr);
  assert.match(check(stdout).stderr, /16 records, all sound/);
  assert.equal(merge(["-", ...files], stdout).stdout, stdout);
});

test("a merge with a bad file prints nothing, and names that file", () => {
  const { status, stdout, stderr } = merge([backupPath("phone"), "-"], backup.slice(0, -40));
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /standard input.*cut short/);
  assert.equal(merge([backupPath("phone")]).status, 2);
});

test("it reads alike after an editor or a mail has had it", () => {
  const pretty = JSON.stringify(JSON.parse(backup), null, 2).replaceAll("\n", "\r\n");
  for (const input of [
    Buffer.from(`\ufeff${pretty}`, "utf16le"),
    `\ufeffMy saves\n\n${backup}\n\n`,
    `\`\`\`json\n${backup}\`\`\``,
  ]) {
    assert.equal(check(input).stdout, check(backup).stdout);
  }
});

test("a file that is not whole and sound is refused with its cause", () => {
  const { records } = JSON.parse(backup);
  const withRecords = (list) => JSON.stringify({ ...JSON.parse(backup), records: list });
  for (const [input, cause] of [
    [backup.slice(0, -40), /cut short, or pasted twice/],
    [backup.slice(200), /cut short, or pasted twice/],
    [backup + backup, /cut short, or pasted twice/],
    ["\n", /empty/],
    ['{"hello": 1}', /not a Gridbox save/],
    [backup.replace('"version":1', '"version":2'), /newer version/],
    [withRecords([{ ...records[1], version: 99 }]), /newer version/],
    [withRecords([{ ...records[1], record: "chess" }]), /“chess” is unknown/],
    [withRecords([...records, records[1]]), /twice/],
    [withRecords([]), /no saves/],
    [backup.replace('"cells":"011212200"', '"cells":"0"'), /save for Color Spill.* is damaged/],
    [" ".repeat(129 << 20), /128 MB/],
    [withRecords(Array(1 << 20).fill({})), /more than 1000000 values/],
  ]) {
    const { status, stdout, stderr } = check(input);
    assert.deepEqual([status, stdout], [1, ""], String(cause));
    assert.match(stderr, cause);
  }
});
