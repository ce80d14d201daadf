// Builds and runs bench/graph_bench.cpp. As a program, it runs the wasm build under Node.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fromRoot } from "../tests/support.js";

const self = fileURLToPath(import.meta.url);

// Node 20 can crash in a WASI call that is made this way after the memory has grown.
const NO_FAST_CALLS = "--no-turbo-fast-api-calls";

/** The command that runs one task on a host, "native" or "wasm". */
export function benchCommand(host, ...args) {
  execFileSync("cmake", ["--build", fromRoot(`build/${host}`), "--target", "graph_bench"]);
  const program =
    host === "wasm"
      ? [process.execPath, "--no-warnings", NO_FAST_CALLS, self]
      : [fromRoot("build/native/bench/graph_bench")];
  return [...program, ...args.map(String)];
}

if (process.argv[1] === self) {
  const { WASI } = await import("node:wasi");
  const wasi = new WASI({ version: "preview1", args: process.argv.slice(1) });
  const module = new WebAssembly.Module(readFileSync(fromRoot("build/wasm/bench/graph_bench")));
  wasi.start(new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport }));
}
