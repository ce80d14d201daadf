import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fromRoot, gridbox } from "../support.js";

const SCAFFOLDING = fromRoot("levels/09-scaffolding.txt");

const solve = (input, ...flags) =>
  JSON.parse(gridbox(["graph", "solve", "-", "--json", ...flags], { input }).stdout);

function outcomeOf(level, script) {
  const { stdout } = gridbox(["graph", "run", "--json", "--level", level, "-"], { input: script });
  const { level: verdict, refused } = JSON.parse(stdout);
  return { stars: verdict.stars, cost: verdict.cost, refused };
}

test("a plan is a script that wins, scaffolding and all, with any number of threads", () => {
  for (const threads of ["1", "3"]) {
    const plan = solve(readFileSync(SCAFFOLDING), "--threads", threads);
    assert.deepEqual(
      [plan.cost, plan.lower_bound, plan.optimal, plan.status],
      [10, 10, true, "proven"],
    );
    assert.match(plan.script, /^delete /m);
    assert.deepEqual(outcomeOf(SCAFFOLDING, plan.script), { stars: 3, cost: 10, refused: [] });
  }
  const { stdout } = gridbox(["graph", "solve", SCAFFOLDING]);
  assert.match(stdout, /^# cost 10, proven\n/);
  assert.equal(outcomeOf(SCAFFOLDING, stdout).stars, 3);
});

test("with no win, it says whether none exists or the time ran out", () => {
  const walled = solve("beacon A: 1\nmap:\n@_^_A");
  assert.deepEqual([walled.status, walled.script, walled.optimal], ["impossible", null, false]);

  const hurried = solve(readFileSync(fromRoot("levels/33-four-corners.txt")), "--time-limit", "0");
  assert.deepEqual([hurried.status, hurried.cost], ["unknown", null]);
  assert.ok(hurried.lower_bound > 0);
  assert.match(hurried.message, /time limit/);
});

test("Ctrl-C prints the best plan so far", async () => {
  const level = fromRoot("tests/fixtures/levels/interrupted.txt");
  const command = ["graph", "solve", "--threads", "1", "--time-limit", "600", level];
  const planner = spawn(fromRoot("build/native/gridbox"), command);
  let script = "";
  planner.stdout.on("data", (chunk) => {
    script += chunk;
  });
  const [progress] = await once(planner.stderr, "data");
  planner.kill("SIGINT");
  assert.deepEqual(await once(planner, "close"), [null, "SIGINT"]);
  assert.match(String(progress), /Ctrl-C prints the best so far/);
  assert.match(script, /^# cost \d+, best known/);
  assert.ok(outcomeOf(level, script).stars > 0);
});

test("with no time, a plan of a few dozen structs is finished but a huge one is not", () => {
  const level = fromRoot("tests/fixtures/levels/overruns-time-limit.txt");
  assert.ok(outcomeOf(level, solve(readFileSync(level), "--time-limit", "0").script).stars > 0);

  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const rows = ["@", ...letters].map((letter, row) => letter.padStart(1 + ((row * 7) % 48), "."));
  const huge = [
    "soil: 100%",
    ...letters.map((letter) => `beacon ${letter}: 20`),
    "map:",
    ...rows.map((row) => row.padEnd(48, ".")),
  ];
  assert.equal(solve(huge.join("\n"), "--time-limit", "0").status, "unknown");
});

test("a broken level is bad input, and a wrong flag is misuse", () => {
  const { status, stdout, stderr } = gridbox(["graph", "solve", "-"], { input: "map:\n@?A" });
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /standard input, line 2/);
  assert.equal(gridbox(["graph", "solve", SCAFFOLDING, "--time-limit", "-1"]).status, 2);
  assert.equal(gridbox(["graph", "generate", "--difficulty", "6"]).status, 2);
});

test("a seed makes one level, which the planner wins with three stars", (t) => {
  const generate = (seed) =>
    gridbox(["graph", "generate", "--seed", seed, "--difficulty", "2"]).stdout;
  const level = generate("7");
  assert.equal(generate("7"), level);
  assert.notEqual(generate("8").split("map:")[1], level.split("map:")[1]);

  const folder = mkdtempSync(join(tmpdir(), "gridbox-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "level.txt"), level);
  assert.equal(outcomeOf(join(folder, "level.txt"), solve(level).script).stars, 3);
});
