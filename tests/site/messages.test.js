import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { catalogue } from "../english.js";
import { fromRoot } from "../support.js";

const LEFT = { "game.left": "{moves, plural, one {# move} other {# moves}} left for {name}." };
const GOOD_CPP = 'phrase("game.left", {{"moves", size({1, 2})}, {"name", "a } b"}})';

/** Checks a tiny project as the site's build does, and returns what that printed if it failed. */
function problemsOf({ messages = LEFT, cpp = GOOD_CPP, page = "" }) {
  const root = mkdtempSync(join(tmpdir(), "gridbox-messages-"));
  const files = {
    "web/locales/en/game.json": JSON.stringify(messages),
    "core/game.cpp": cpp,
    "cli/main.cpp": "",
    "web/page.ts": `import type { Messages } from "../build/types/messages";
      declare function t<Id extends keyof Messages<never>>(id: Id, ...values: Messages<string>[Id]): string;
      ${page}`,
    "tsconfig.json": '{"compilerOptions": {"strict": true, "noEmit": true, "types": []}}',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const results = [
    spawnSync("node", [fromRoot("scripts/messages/check.js"), root]),
    spawnSync(fromRoot("node_modules/.bin/tsc"), ["--project", root]),
  ];
  rmSync(root, { recursive: true });
  const failure = results.find(({ status }) => status !== 0);
  return failure ? `${failure.stdout}${failure.stderr}` : "";
}

test("right uses of a message pass", () => {
  assert.equal(problemsOf({ page: 't("game.left", { moves: 1, name: "A" });' }), "");
});

for (const [fault, project, problem] of [
  ["a missing message in C++", { cpp: `${GOOD_CPP}; phrase("game.won")` }, /no message game\.won/],
  [
    "a wrong value in C++",
    { cpp: 'phrase("game.left", {{"move", 1}, {"name", a}})' },
    /needs the values/,
  ],
  ["a missing message on the page", { page: 't("game.won");' }, /page\.ts.*error/],
  ["a missing value on the page", { page: 't("game.left", { moves: 1 });' }, /'name' is missing/],
  ["an unused message", { messages: { ...LEFT, "game.old": "Old" } }, /uses the message game\.old/],
  ["a malformed message", { messages: { "game.left": "{moves" } }, /game\.left is not valid ICU/],
]) {
  test(`${fault} fails the build`, () => assert.match(problemsOf(project), problem));
}

test("outside Classic and the workshop, no message uses a word from the code", () => {
  const JARGON = /\b(structs?|currency|outbound|burn\w*|steady state|analyst\w*|planner\w*)\b/i;
  const offenders = [...catalogue]
    .filter(([id]) => !/^(classic|workshop)\./.test(id))
    .filter(([, { text }]) => JARGON.test(text) || text.includes("ACTIVE"));
  assert.deepEqual(offenders, []);
});
