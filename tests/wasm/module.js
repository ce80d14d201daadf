import { readFileSync } from "node:fs";
import { fromRoot } from "../support.js";

/** A request's bytes: its JSON, or any text, and then its raw `data`. */
export function bytesOf(request) {
  if (typeof request === "string") return Buffer.from(request);
  const { data = "", ...fields } = request;
  return Buffer.concat([Buffer.from(`${JSON.stringify(fields)}\0`), Buffer.from(data)]);
}

/** Starts a module under Node. A call returns the reply's text and its raw data. */
export function startModule(name, onProgress) {
  const module = new WebAssembly.Module(readFileSync(fromRoot(`build/wasm/${name}.wasm`)));
  const { exports } = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: { fd_write: () => 8, fd_seek: () => 8, fd_close: () => 8 },
    gridbox: { progress: (address, size) => onProgress?.(JSON.parse(bytes(address, size))) },
  });
  exports._initialize();
  const bytes = (address, size) => Buffer.from(exports.memory.buffer, address, size);

  return (request) => {
    const encoded = bytesOf(request);
    encoded.copy(bytes(exports.reserve(encoded.length), encoded.length));
    const places = exports.call();
    const [text, size, data, dataSize] = new Uint32Array(exports.memory.buffer, places, 4);
    return { text: bytes(text, size).toString(), data: Buffer.from(bytes(data, dataSize)) };
  };
}
