import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { fromRoot, run } from "../support.js";

test("when port 8080 is busy, the site is not served on another, and the message says why", async (t) => {
  const other = createServer().listen(8080, "127.0.0.1");
  t.after(() => other.close());
  await once(other, "listening").catch((error) => assert.equal(error.code, "EADDRINUSE"));

  const { status, stdout, stderr } = spawnSync(process.execPath, [fromRoot("scripts/serve.js")], {
    env: { ...process.env, PORT: "" },
    encoding: "utf8",
    timeout: 30_000,
  });
  assert.equal(stdout, "");
  assert.equal(status, 1);
  assert.match(stderr, /port 8080 is in use.*each port has its own saves/s);
});

test("./play refuses a port that is not one, before it builds", () => {
  for (const port of ["http", "65536", "-1", "80.5"]) {
    const { status, stderr } = run("play", [], { env: { PORT: port } });
    assert.equal(status, 1);
    assert.equal(stderr, `Error: PORT must be a number from 0 to 65535, not "${port}"\n`);
  }
});
