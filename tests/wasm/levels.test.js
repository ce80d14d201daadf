import assert from "node:assert/strict";
import { test } from "node:test";
import { levelIdOf, solutionFiles, solutionRequests } from "./level-script.js";
import { assertNativeAgrees, look } from "./parity.js";

/** The requests that a script's line stands for. `clock.now` moves on with its ticks. */
test("every level replays to three stars in wasm, with the same bytes as natively", () => {
  assertNativeAgrees("campaign", (call) => {
    const clock = { now: 0 };
    call({ type: "start", record: "graph-campaign", seed: 0, now: 0 });
    call({ type: "resizeViewport", x: 390, y: 500 });
    for (const name of solutionFiles) {
      call({ type: "openLevel", id: levelIdOf(name) });
      for (const request of solutionRequests(name, clock)) call(request);
      call({ type: "query", tile: look(call).beacons[0].tile });
      const { level, diagnosis } = look(call);
      assert.deepEqual([level.stars, diagnosis.cause], [3, "none"], name);
      call({ type: "getFrame" });
    }
    call({ type: "save" });
    const stars = call({ type: "getLevels" }).ok.builtIn.map((level) => level.stars);
    assert.ok(stars.length >= 48 && stars.every((count) => count === 3));
  });
});

test("the daily level and its plan are the same in wasm and natively", () => {
  assertNativeAgrees("campaign", (call) => {
    const costs = Array.from({ length: 7 }, (_, weekday) => {
      const { level } = call({
        type: "computeAnswer",
        question: { type: "makeDailyLevel", day: 20815 + weekday },
      }).ok;
      const question = { type: "solveLevel", level, stopsAtThreeStars: true };
      const { cost } = call({ type: "computeAnswer", question }).ok.plan;
      assert.match(level, new RegExp(`^stars: ${cost} `, "m"));
      return cost;
    });
    assert.ok(costs[0] < costs[1] && costs[4] < costs[5]);
  });
});

test("a run of Frontier, its rescue and its replay are the same in wasm and natively", () => {
  assertNativeAgrees("frontier", (call) => {
    call({ type: "start", record: "graph-frontier", seed: 3, now: 0 });
    const connection = { from: { x: 0, y: 0 }, to: look(call).beacons[0].tile };
    call({ type: "connect", ...connection });
    for (let now = 0; !look(call).run.isLost; now += 4000) {
      call({ type: "advanceGameClock", now, wasAway: false });
      const [offered] = look(call).run.offer;
      if (offered) call({ type: "takeGrant", grant: offered.grant });
    }
    assert.ok(call({ type: "computeAnswer", question: look(call).question }).ok.network);
    call({ type: "showReplayFrame", index: 0 });
    for (const type of ["getFrame", "save"]) call({ type });
  });
});

test("Frontier's map and the editor's files are the same in wasm and natively", () => {
  assertNativeAgrees("frontier", (call) => {
    call({ type: "start", record: "graph-frontier", seed: 4_000_000_000, now: 0 });
    call({ type: "resizeViewport", x: 900, y: 700 });
    for (const x of [0, -777, 999_990]) {
      call({ type: "lookAt", x, y: -x });
      assert.ok(call({ type: "getFrame" }).ok.ground.columns > 0);
      call({ type: "getMinimap" });
    }
  });
  assertNativeAgrees("editor", (call) => {
    call({ type: "paintTile", brush: "beacon", x: 1, y: 1, continues: false });
    call({ type: "changeLevelSettings", beacon: 1, burn: 0.3, name: "Île" });
    assert.match(look(call).file, /beacon B: 0.3/);
  });
});
