import assert from "node:assert/strict";
import { test } from "node:test";
import { english } from "../english.js";
import { randomCells, randomFrom } from "../support.js";
import { startModule } from "./module.js";
import { assertNativeAgrees, assertSaveLoads, look } from "./parity.js";

const starts = ["top-left", "top-right", "bottom-left", "bottom-right", "center"];
const levels = ["easy", "normal", "hard", "perfect", "zen"];

function randomOptions(random, side) {
  const [width, height] = [2 + random(side - 1), 2 + random(side - 1)];
  return {
    width,
    height,
    colors: 3 + random(8),
    start: starts[random(5)],
    level: levels[random(5)],
  };
}

test("native and wasm find the same moves", () => {
  const random = randomFrom(1);
  assertNativeAgrees("spill", (call) => {
    for (let i = 0; i < 500; i++) {
      const [width, height] = [1 + random(18), 1 + random(18)];
      const cells = randomCells(random, width * height, 1 + random(7));
      const { ok } = call({
        type: "computeAnswer",
        question: { width, height, cells, start: starts[i % 5] },
      });
      assert.equal(ok.lowerBound, ok.moves.length);
    }
  });
});

test("native and wasm run out of budget at the same best-known par", () => {
  const random = randomFrom(2);
  assertNativeAgrees("spill", (call) => {
    for (const [side, colors] of [
      [40, 10],
      [32, 6],
    ]) {
      const cells = randomCells(random, side * side, colors);
      const board = { width: side, height: side, cells, start: "top-left" };
      const { ok } = call({ type: "computeAnswer", question: board });
      assert.ok(ok.lowerBound < ok.moves.length);
    }
  });
});

test("a long search reports its best solution so far", () => {
  const lengths = [];
  const call = startModule("spill", ({ moves }) => lengths.push(moves.length));
  const cells = randomCells(randomFrom(2), 32 * 32, 6);
  const question = { width: 32, height: 32, cells, start: "top-left" };
  lengths.push(JSON.parse(call({ type: "computeAnswer", question }).text).ok.moves.length);
  assert.ok(lengths.length > 2);
  assert.deepEqual(
    lengths,
    [...lengths].sort((a, b) => b - a),
  );
});

test("native and wasm deal, limit, play and save the same games", () => {
  const random = randomFrom(3);
  const types = [
    "pick",
    "pick",
    "pick",
    "pick",
    "tap",
    "undo",
    "redo",
    "askHint",
    "showSolution",
    "showReview",
  ];
  assertNativeAgrees("spill", (call) => {
    for (let game = 0; game < 60; game++) {
      call({ type: "getOptionsPreview", options: randomOptions(random, 40) });
      call({ type: "dealBoard", options: randomOptions(random, 9), seed: random(2 ** 31) * 2 });
      for (let step = 0; step < 40; step++) {
        const fields = { color: random(10), x: random(99) / 98, y: random(99) / 98, step: 1 };
        call({ type: types[random(types.length)], ...fields });
        const { question } = look(call);
        if (question)
          call({ type: "answer", question, answer: call({ type: "computeAnswer", question }).ok });
      }
      assertSaveLoads(call);
    }
  });
});

test("native and wasm import and paint the same boards", () => {
  assertNativeAgrees("boards", (call) => {
    const data = "Red,blue\r\nmauve,red\r\n";
    assert.equal(call({ type: "readBoardFile", data }).ok.boards, 1);
    call({
      type: "importBoard",
      index: 0,
      paints: ["red", "yellow", "blue"].map((name) => ({ name, css: "" })),
    });
    call({ type: "paintCell", cell: 3, color: 9, continues: false });
    assert.match(look(call).link, /cells=0219&/);
    assertSaveLoads(call);
  });
});

test("a malformed request is refused, and never traps", () => {
  assertNativeAgrees("spill", (call) => {
    const board = { width: 2, height: 2, cells: "012", start: "center" };
    for (const request of [
      "{",
      "[".repeat(50000),
      "7",
      { type: "fly" },
      { type: "pick", color: "red" },
      { type: "computeAnswer", question: board },
      { type: "load", data: "{}" },
      { type: "getOptionsPreview", options: { width: 4000 } },
    ]) {
      assert.match(english(call(request).error), /\w/);
    }
  });
});
