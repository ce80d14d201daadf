import { readFileSync } from "node:fs";
import { fromRoot } from "../support.js";

/** Starts a game's module under Node. A call returns the reply's text and its binary data. */
export function startModule(game) {
  const module = new WebAssembly.Module(readFileSync(fromRoot(`build/wasm/${game}.wasm`)));
  const wasi = { fd_write: () => 8, fd_seek: () => 8, fd_close: () => 8 };
  const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi });
  exports._initialize();
  const bytes = (address, size) => Buffer.from(exports.memory.buffer, address, size);

  return (request) => {
    const encoded = Buffer.from(typeof request === "string" ? request : JSON.stringify(request));
    encoded.copy(bytes(exports.reserve(encoded.length), encoded.length));
    const places = exports.call();
    const [text, size, data, dataSize] = new Uint32Array(exports.memory.buffer, places, 4);
    return { text: bytes(text, size).toString(), data: bytes(data, dataSize) };
  };
}
