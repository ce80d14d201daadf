import assert from "node:assert/strict";
import { test } from "node:test";
import { english } from "../english.js";
import { randomFrom } from "../support.js";
import { assertNativeAgrees, look } from "./parity.js";

test("native and wasm play, draw and save the same worlds", () => {
  const random = randomFrom(1);
  const point = () => ({ x: 32 * (2 + random(9)) + random(9), y: 32 * (2 + random(9)) });
  assertNativeAgrees("classic", (call) => {
    let now = 0;
    call({ type: "start", record: "graph-classic", seed: 0, now });
    call({ type: "resizeViewport", x: 384, y: 384 });
    const gesture = (tool, from, to) => {
      call({ type: "setTool", tool });
      call({ type: "pointerDown", ...from, touch: false });
      call({ type: "pointerMove", ...to });
      call({ type: "pointerUp" });
    };

    for (let step = 1; step <= 900; step++) {
      const [from, dice] = [point(), random(100)];
      if (dice < 25) gesture("struct", from, from);
      else if (dice < 90) gesture("struct", dice < 30 ? { x: 192, y: 192 } : from, point());
      else if (dice < 97) gesture(dice < 93 ? "delete" : "query", from, from);
      else call({ type: "undo" });
      call({ type: "centerCamera" });
      now += step % 300 === 0 ? 7_000_000 : random(900);
      do call({ type: "advanceGameClock", now, wasAway: false });
      while (call({ type: "getTime" }).ok.ticksOwed > 0);
      if (step % 25 === 0)
        for (const type of ["getView", "getFrame", "save"]) call({ type, today: 0 });
    }
    const { structs, income } = look(call);
    assert.ok(structs > 40 && income > 100);

    for (let step = 0; step < 12; step++) {
      call({ type: "zoomCamera", ...point(), factor: 0.63 });
      call({ type: "getFrame" });
    }
  });
});

test("a malformed request is refused, and never traps", () => {
  assertNativeAgrees("classic", (call) => {
    for (const request of [
      { type: "zoomCamera", x: 1e300, y: 0, factor: 1 },
      { type: "resizeViewport", x: -1, y: 1 },
      { type: "setSpeed", speed: 3, paused: false },
      { type: "advanceGameClock", now: 1.5, wasAway: true },
      { type: "load", data: '{"format":"gridbox-save","record":"graph-classic","version":1}' },
    ]) {
      assert.match(english(call(request).error), /\w/);
    }
  });
});
