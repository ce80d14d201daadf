import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { catalogue } from "../english.js";
import { fromRoot } from "../support.js";
import { levelIdOf, solutionFiles } from "./level-script.js";

const JARGON =
  /\b(structs?|currency|active|(in|out)bound|burn\w*|steady state|analyst|planner|beacons?|command node)\b/i;

/** Placeholders' names and the quoted keywords of the level file format are not the game's words. */
const wordsOf = (text) => text.replace(/\{\w+[,}]|“beacon .*?”|stars, beacon, guide/g, "");

test("the campaign, Frontier and the editor never use Classic's words", () => {
  const messages = [...catalogue].filter(([id]) => /^(graph|levels)\./.test(id));
  assert.ok(messages.length > 400);
  assert.deepEqual(
    messages.filter(([, { text }]) => JARGON.test(wordsOf(text))).map(([id]) => id),
    [],
  );
});

test("only Classic's own code uses Classic's messages", () => {
  const users = ["web/graph", "core/graph"].flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true })
      .filter((name) => /\.(tsx?|[ch]pp)$/.test(name) && !name.startsWith("classic/"))
      .filter((name) =>
        /["`]classic\.\w+["`.]/.test(readFileSync(fromRoot(`${folder}/${name}`), "utf8")),
      ),
  );
  // It has `classicNameOf`.
  assert.deepEqual(users, ["pieces.ts"]);
});

test("each built-in level has a short name, idea and tip, in the catalogue alone", () => {
  const ids = solutionFiles.flatMap((file) => {
    assert.doesNotMatch(
      readFileSync(fromRoot(`levels/${file}`), "utf8"),
      /^(name|idea|tip)\b/m,
      file,
    );
    return ["name", "idea", "tip"].map((part) => `levels.${levelIdOf(file)}.${part}`);
  });
  const listed = [...catalogue.keys()].filter((id) => /^levels\.(?!chapter\.)/.test(id));
  assert.deepEqual(listed.sort(), ids.sort());
  for (const id of ids) assert.ok(catalogue.get(id).text.split(" ").length <= 14, id);
});
