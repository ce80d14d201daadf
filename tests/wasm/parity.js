import assert from "node:assert/strict";
import { run } from "../support.js";
import { startModule } from "./module.js";

/** Plays `script` against a wasm module, then checks that the native build gives the same bytes. */
export function assertNativeAgrees(game, script) {
  const call = startModule(game);
  const requests = [];
  const expected = [];
  script((request) => {
    const { text, data } = call(request);
    requests.push(typeof request === "string" ? request : JSON.stringify(request));
    expected.push(text, data.toString("hex"));
    return JSON.parse(text);
  });

  const native = run("build/native/tests/native_host", [game], { input: requests.join("\n") });
  assert.equal(native.status, 0);
  const lines = native.stdout.split("\n");
  for (const [i, line] of expected.entries()) assert.equal(lines[i], line, requests[i >> 1]);
}
