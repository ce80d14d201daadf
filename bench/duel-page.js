// Times Duel's engine in a worker in Chromium, and checks that the native build plays the same.
// Usage: node bench/duel-page.js
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { fromRoot } from "../tests/support.js";
import { launchOptions } from "../tests/web/chromium.js";
import { percentile, printTable } from "./table.js";

const GAMES = { small: 100, standard: 100, large: 10 };

/**
 * Runs in the worker. It gives `duel_bench` the little of WASI that it needs: its arguments, a
 * clock and standard output.
 * @type {(job: { base64: string, args: string[] }) => { output: string, bytes: number }}
 */
function runProgram({ base64, args }) {
  const text = new TextEncoder().encode(`${args.join("\0")}\0`);
  const memory = () => instance.exports.memory.buffer;
  const words = (address) => new Uint32Array(memory(), address);
  let output = "";
  const calls = {
    args_sizes_get(count, size) {
      words(count)[0] = args.length;
      words(size)[0] = text.length;
    },
    args_get(pointers, start) {
      new Uint8Array(memory()).set(text, start);
      for (const [i, arg] of args.entries()) {
        words(pointers)[i] = start;
        start += arg.length + 1;
      }
    },
    clock_time_get(_clock, _precision, time) {
      new DataView(memory()).setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true);
    },
    fd_write(_file, pieces, count, written) {
      const before = output.length;
      for (let i = 0; i < count; i++) {
        const [start, length] = words(pieces + 8 * i);
        output += String.fromCharCode(...new Uint8Array(memory(), start, length));
      }
      words(written)[0] = output.length - before;
    },
  };
  const wasi = new Proxy(calls, { get: (_, name) => calls[name] ?? (() => 0) });
  const module = new WebAssembly.Module(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)));
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi });
  instance.exports._start();
  return { output, bytes: memory().byteLength };
}

/** @type {(output: string) => string[][]} */
const rowsOf = (output) =>
  output
    .trim()
    .split("\n")
    .map((line) => line.split(" "));

/** @type {(rows: string[][], ...tasks: string[]) => string} */
function spread(rows, ...tasks) {
  const times = rows.filter(([task]) => tasks.includes(task)).map(([, ms]) => Number(ms));
  return `${[0.95, 1].map((fraction) => percentile(times, fraction).toFixed(0)).join(", ")} ms`;
}

for (const host of ["native", "wasm"]) {
  execFileSync("cmake", ["--build", fromRoot(`build/${host}`), "--target", "duel_bench"]);
}
const base64 = readFileSync(fromRoot("build/wasm/bench/duel_bench"), "base64");

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
const [worker] = await Promise.all([
  page.waitForEvent("worker"),
  page.evaluate(() => {
    window.worker = new Worker(URL.createObjectURL(new Blob([""])));
  }),
]);

const table = [];
for (const [size, games] of Object.entries(GAMES)) {
  const args = ["page", size, String(games)];
  const inWorker = await worker.evaluate(runProgram, { base64, args: ["duel_bench", ...args] });
  const rows = rowsOf(inWorker.output);
  const native = execFileSync(fromRoot("build/native/bench/duel_bench"), args).toString();
  const resultOf = ([, , result]) => result;
  assert.deepEqual(rows.map(resultOf), rowsOf(native).map(resultOf));
  table.push([
    `${games} on the ${size} board`,
    spread(rows, "first"),
    spread(rows, "first", "later"),
    spread(rows, "review"),
    `${(inWorker.bytes / 1e6).toFixed(0)} MB`,
  ]);
}
await browser.close();
printTable(["Games", "First move", "Any move", "Review", "Memory"], table);
