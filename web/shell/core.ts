/** The exports of `wasm/exports.cpp`. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  call(): number;
}

/** For each type of request, its fields and its reply. */
export type Protocol = Record<string, [fields: object, reply: unknown]>;

/** The core's reason for refusing a request, which then changed nothing. */
export class Refusal extends Error {}

export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

/** Runs a request, and returns the reason if the core refuses it. */
export function refusalOf(request: () => void): string | undefined {
  try {
    request();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Not `compileStreaming`, which fails on hosts that do not know the type of a .wasm file.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The C++ core cannot choose a seed, as it has no source of chance. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** A running game module. */
export class Core<P extends Protocol> {
  private dataAddress = 0;
  private dataSize = 0;

  private constructor(private readonly exports: Exports) {}

  static async start<P extends Protocol>(module: WebAssembly.Module): Promise<Core<P>> {
    // The C library imports these to print why it aborts. The abort itself throws.
    const badFile = (): number => 8;
    const wasi = { fd_write: badFile, fd_seek: badFile, fd_close: badFile };
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi });
    const exports = instance.exports as unknown as Exports;
    exports._initialize();
    return new Core(exports);
  }

  /** Throws a `Refusal` if the core refuses. */
  call<Type extends keyof P>(type: Type, fields: P[Type][0]): P[Type][1] {
    const { memory, reserve, call } = this.exports;
    const request = new TextEncoder().encode(JSON.stringify({ ...fields, type }));
    // Each call can grow the memory, which replaces `memory.buffer`.
    const address = reserve(request.length);
    new Uint8Array(memory.buffer, address).set(request);
    const places = call();
    const [text = 0, size = 0, data = 0, dataSize = 0] = new Uint32Array(memory.buffer, places, 4);
    this.dataAddress = data;
    this.dataSize = dataSize;

    const reply = JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, text, size)));
    if ("error" in reply) throw new Refusal(reply.error);
    return reply.ok;
  }

  /** The last reply's binary data, in the module's own memory. Valid until the next call. */
  data(): DataView {
    return new DataView(this.exports.memory.buffer, this.dataAddress, this.dataSize);
  }

  /** The same, to keep or to hand to a worker. */
  copyData(): ArrayBuffer {
    return this.exports.memory.buffer.slice(this.dataAddress, this.dataAddress + this.dataSize);
  }
}
