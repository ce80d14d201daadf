import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { fromRoot } from "../support.js";

const PAGE = "0123456789";
const site = mkdtempSync(join(tmpdir(), "gridbox-serve-"));
let server;
let port;

before(async () => {
  writeFileSync(join(site, "index.html"), PAGE);
  writeFileSync(join(site, "empty.txt"), "");
  server = spawn(fromRoot("build/native/gridbox"), ["serve", "--port", "0", "--site", site]);
  port = Number(/:(\d+)\//.exec(await once(server.stdout, "data"))[1]);
});

after(() => {
  server.kill();
  rmSync(site, { recursive: true });
});

/** The status, the Content-Range and the body, which must be as long as the answer says. */
async function get(path, range) {
  const headers = range ? { range } : {};
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { headers });
  const body = await response.text();
  assert.equal(response.headers.get("content-length"), String(body.length), range);
  return [response.status, response.headers.get("content-range"), body];
}

test("a range gives the bytes of it that the file has", async () => {
  for (const [range, first, last] of [
    ["2-4", 2, 4],
    ["9-9", 9, 9],
    ["7-", 7, 9],
    ["7-10", 7, 9],
    ["0-9223372036854775807", 0, 9],
    ["-3", 7, 9],
    ["-99999", 0, 9],
  ]) {
    const expected = [206, `bytes ${first}-${last}/10`, PAGE.slice(first, last + 1)];
    assert.deepEqual(await get("/", `bytes=${range}`), expected, range);
  }
});

test("a range with none of the file's bytes is refused, with the file's size", async () => {
  for (const range of ["10-", "99999-", "10-20", "9223372036854775807-", "-0", "-"]) {
    assert.deepEqual(await get("/", `bytes=${range}`), [416, "bytes */10", ""], range);
  }
  for (const range of ["0-", "0-0", "-1"]) {
    assert.deepEqual(await get("/empty.txt", `bytes=${range}`), [416, "bytes */0", ""], range);
  }
});

test("a malformed range is refused", async () => {
  for (const range of ["5-2", "", "a-b", "1-2-3", `${"9".repeat(30)}-`]) {
    assert.equal((await get("/", `bytes=${range}`))[0], 416, range);
  }
});

test("several ranges give the whole file", async () => {
  for (const range of ["0-1,4-5", "0-1,99999-", "99999-,-0", Array(500).fill("0-").join()]) {
    assert.deepEqual(await get("/", `bytes=${range}`), [200, null, PAGE], range);
  }
});

test("an empty file is served, and a missing one is missing whatever the range", async () => {
  assert.deepEqual(await get("/empty.txt"), [200, null, ""]);
  assert.deepEqual(await get("/missing", "bytes=99999-"), [404, null, ""]);
});

test("HEAD gives a file's headers, and other methods find nothing", async () => {
  const head = await fetch(`http://127.0.0.1:${port}/`, { method: "HEAD" });
  assert.deepEqual(
    [head.status, head.headers.get("content-length"), head.headers.get("content-type")],
    [200, "10", "text/html; charset=utf-8"],
  );
  assert.equal((await fetch(`http://127.0.0.1:${port}/`, { method: "OPTIONS" })).status, 404);
});

test("a request is answered while many other connections are idle", async (t) => {
  const request = "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
  const served = /^HTTP\/1.1 200 .*0123456789$/s;
  const idle = [];
  for (let i = 0; i < 100; i++) {
    const socket = connect(port, "127.0.0.1");
    t.after(() => socket.destroy());
    await once(socket, "connect");
    const sent = i % 2 === 0 ? 0 : 20; // Half say nothing, and half stop in mid-request.
    socket.write(request.slice(0, sent));
    idle.push({ socket, rest: request.slice(sent), answer: text(socket).catch(String) });
  }
  // Not `get`, which would reuse a connection that already has a thread.
  const fresh = connect(port, "127.0.0.1");
  fresh.write(request);
  assert.match(await text(fresh), served);

  // A server that had to wait for these to time out could no longer answer them.
  for (const { socket, rest } of idle) socket.write(rest);
  for (const { answer } of idle) assert.match(await answer, served);
});
