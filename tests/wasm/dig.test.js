import assert from "node:assert/strict";
import { test } from "node:test";
import { randomFrom } from "../support.js";
import { assertNativeAgrees, assertSaveLoads, look } from "./parity.js";

for (const mode of ["normal", "motherlode", "prospector"]) {
  test(`${mode} plays the same in wasm and natively`, () => {
    assertNativeAgrees("dig", (call) => {
      const random = randomFrom(7);
      call({ type: "start", record: `dig-${mode}`, seed: 3, now: 0 });
      let rounds = 0;
      for (let step = 0; step < 900; step++) {
        const today = 20_812 + Math.floor(step / 300);
        const others = [
          { type: "buyUpgrade", upgrade: "digs" },
          { type: "move", act: "scan", tile: 9 },
        ];
        const { ending, layer, layers } = look(call, today).round;
        if (ending) rounds++;
        const tile = random(64);
        const act = layers[layer].tiles[tile].digs > 0 ? "dig" : "drop";
        const move = others[random(60)] ?? { type: "move", act, tile };
        call({ ...(ending ? { type: "nextRound", seed: step } : move), today });
      }
      assert.ok(rounds > 5);
      assertSaveLoads(call);
    });
  });
}

/** The analyst picks the deals, so it has to agree with itself to the last bit. */
for (const [game, record] of [
  ["expedition", "dig-expedition"],
  ["dig", "dig-prospector"],
  ["dig", "dig-motherlode"],
]) {
  test(`the analyst gives the same advice on ${record} in wasm and natively`, () => {
    assertNativeAgrees(game, (call) => {
      const given = new Set();
      call({ type: "start", record, seed: 3, now: 0 });
      for (let step = 0; step < (game === "dig" ? 60 : 300); step++) {
        const { type, move, site, choice } = call({
          type: "computeAnswer",
          question: call({ type: "getAnalystQuestion" }).ok,
        }).ok;
        given.add(type);
        if (move) call({ type: "move", ...move });
        else if (site) call({ type: "chooseSite", kind: site });
        else if (type === "campAdvice")
          call(choice ? { type: "takeTool", ...choice } : { type: "takeNoTool" });
        else if (game === "dig") call({ type: "nextRound", seed: step });
        else if (call({ type: "makeCamp" }).error) call({ type: "startRun", seed: step, rank: 2 });
      }
      assert.ok(given.has("hint") && given.has("review"));
      assertSaveLoads(call);
    });
  });
}

test("the computer's daily score is the same in wasm and natively", () => {
  assertNativeAgrees("expedition", (call) => {
    call({ type: "start", record: "dig-expedition", seed: 3, now: 0 });
    for (const today of [20_818, 20_819, 20_820]) {
      call({ type: "openDaily", today });
      const answer = call({ type: "computeAnswer", question: look(call, today).question }).ok;
      call({ type: "answer", answer });
      assert.ok(look(call, today).daily.expert > 0);
    }
    assertSaveLoads(call);
  });
});

test("reports and scripts' random numbers are the same in wasm and natively", () => {
  const terms = {
    width: 5,
    height: 4,
    depth: 6,
    total: 2 ** 40,
    softest: 1,
    hardest: 3,
    digs: 30,
    dropCost: 2,
  };
  assertNativeAgrees("lab", (call) => {
    const setup = { terms, seed: 1, params: { topLTPer: 0.3 }, texts: {} };
    for (const method of ["normal1", "veins", "random-amount"]) {
      assert.equal(call({ type: "getBuiltInReport", method, setup }).ok.layers.length, 6);
    }
    call({ type: "getRandomNumbers", seed: 4_000_000_000, drawn: 512 });

    const hideAllIn = (cell, purpose, seed) => {
      const dealt = call({
        type: "dealStack",
        setup: { ...setup, seed },
        purpose,
        methods: ["one"],
      });
      assert.equal(dealt.ok.call.hook, "hide");
      const amounts = [{ cell, amount: 2 ** 40, written: "" }];
      assert.equal(call({ type: "hookResult", effects: [], amounts }).ok.error, null);
    };
    hideAllIn(17, "play", 1);
    assert.ok(
      call({ type: "getPreview" })
        .ok.layers.flat()
        .includes(2 ** 40),
    );

    call({ type: "resetReports" });
    for (let seed = 1; seed <= 200; seed++) hideAllIn(seed % 7, "skill", seed);
    assert.ok(call({ type: "getSkillReport" }).ok.rounds > 0);
  });
});

test("a script's file and link are the same in wasm and natively", () => {
  assertNativeAgrees("workshop", (call) => {
    call({ type: "editSource", source: "// naïve ⛏\n" });
    assert.match(call({ type: "exportScript" }).ok, /^\/\/ naïve ⛏\n\n\/\/ gridbox: /);
    const query = call({ type: "getLink" }).ok;
    call({ type: "editSource", source: "" });
    call({ type: "openLink", query });
    assert.equal(look(call).draft.source, "// naïve ⛏\n");
  });
});
