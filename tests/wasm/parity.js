import assert from "node:assert/strict";
import { run } from "../support.js";
import { bytesOf, startModule } from "./module.js";

export const look = (call, today = 0) => call({ type: "getView", today }).ok;

export function assertSaveLoads(call) {
  assert.equal(call({ type: "load", data: call({ type: "save" }).data }).ok, "whole");
}

/** Plays `script` against a wasm module, then checks that the native build gives the same bytes. */
export function assertNativeAgrees(game, script) {
  const call = startModule(game);
  const requests = [];
  const expected = [];
  script((request) => {
    const { text, data } = call(request);
    requests.push(bytesOf(request));
    expected.push(text, data.toString("base64url"));
    return { ...JSON.parse(text), data };
  });

  const native = run("build/native/tests/native_host", [game], {
    input: requests.map((bytes) => bytes.toString("base64url")).join("\n"),
  });
  assert.equal(native.status, 0);
  const lines = native.stdout.split("\n");
  for (const [i, line] of expected.entries())
    assert.equal(lines[i], line, String(requests[i >> 1]));
}
