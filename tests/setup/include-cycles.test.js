import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fromRoot } from "../support.js";

/**
 * Runs the check on a tree in which each file includes the headers listed for it.
 * @type {(files: Record<string, string[]>) => { status: number | null, stderr: string }}
 */
function check(files) {
  const root = mkdtempSync(join(tmpdir(), "gridbox-includes-"));
  for (const [path, headers] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), headers.map((header) => `#include "${header}"\n`).join(""));
  }
  const script = fromRoot("scripts/include-cycles.js");
  const { status, stderr } = spawnSync(process.execPath, [script, root], { encoding: "utf8" });
  rmSync(root, { recursive: true });
  return { status, stderr };
}

test("folders that are layered pass, whatever the files within a folder include", () => {
  const files = {
    "common/a.hpp": ["common/b.hpp", "generated.hpp"],
    "common/b.hpp": ["common/a.hpp"],
    "game/rules/a.hpp": ["common/a.hpp"],
    "game/app/a.cpp": ["game/rules/a.hpp", "common/b.hpp"],
  };
  assert.deepEqual(check(files), { status: 0, stderr: "" });
});

test("a cycle fails, and the message names each include in it", () => {
  assert.deepEqual(check({ "a/x.hpp": ["b/x.hpp"], "b/x.hpp": [], "b/y.cpp": ["a/x.hpp"] }), {
    status: 1,
    stderr: `These folders include each other: a -> b -> a
  a/x.hpp includes b/x.hpp
  b/y.cpp includes a/x.hpp
`,
  });
});

for (const [name, cycle, files] of [
  [
    "through a third folder",
    "a -> b -> c -> a",
    { "a/x.hpp": ["b/x.hpp"], "b/x.hpp": ["c/x.hpp"], "c/x.hpp": ["a/x.hpp"] },
  ],
  [
    "deep in the tree, by a relative path",
    "g/p/a -> g/p/b -> g/p/a",
    { "g/p/a/x.hpp": ["g/p/b/x.hpp"], "g/p/b/x.hpp": ["../a/x.hpp"] },
  ],
  [
    "between a folder's own files and its subfolder",
    "g -> g/rules -> g",
    { "g/a.hpp": ["g/rules/x.hpp"], "g/b.hpp": [], "g/rules/x.hpp": ["g/b.hpp"] },
  ],
  [
    "through different subfolders",
    "a -> b -> a",
    { "a/one/x.hpp": ["b/x.hpp"], "a/two/x.hpp": [], "b/x.hpp": ["a/two/x.hpp"] },
  ],
]) {
  test(`a cycle ${name} fails`, () => {
    const { status, stderr } = check(files);
    assert.equal(status, 1);
    assert.ok(stderr.includes(`each other: ${cycle}\n`), stderr);
  });
}
