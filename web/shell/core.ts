/** The exports of `wasm/exports.cpp`. */
interface ModuleExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  call(): number;
}

/**
 * Maps each request of a WebAssembly module to its field, reply and progress types. The build
 * generates one for each module, as `@core/MODULE`.
 */
export type Protocol = Record<string, [fields: object, reply: unknown, progress?: unknown]>;

/** A message from the catalogue with its values, or else text that is never translated. */
export type Phrase = string | { id: string; values: Record<string, number | Phrase> };

/**
 * The error for a request that the C++ core refused. A refused request changes nothing. The reason
 * is held as JSON in the message, because only an error's name and message can leave a worker.
 */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(reason: Phrase) {
    super(JSON.stringify(reason));
  }
}

/** Returns the reason for a `Refusal`, or the message of any other error. */
export function phraseOf(cause: unknown): Phrase {
  if (!(cause instanceof Error)) return String(cause);
  return cause.name === "Refusal" ? JSON.parse(cause.message) : cause.message || cause.name;
}

/** Runs a request, and returns the refusal in place of the reply if there is one. */
export function tryRequest<T>(request: () => T): T | Refusal {
  try {
    return request();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Fetches and compiles a module only once. After a failure, the next call tries again. */
export function compile(url: string): Promise<WebAssembly.Module> {
  const module = compiled.get(url) ?? fetchModule(url);
  compiled.set(url, module);
  module.catch(() => compiled.delete(url));
  return module;
}

async function fetchModule(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Not `compileStreaming`, which fails on hosts that do not know the type of a .wasm file.
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Returns a random 32-bit seed. The C++ core has no source of randomness, so the page supplies
 * seeds.
 */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
export const decode = (bytes: ArrayBuffer | Uint8Array): string => new TextDecoder().decode(bytes);

/** A running instance of one of the C++ core's WebAssembly modules. */
export class Core<P extends Protocol> {
  /** Called with each progress report of a long request. */
  onProgress?: (progress: unknown) => void;

  private constructor(
    readonly module: WebAssembly.Module,
    private readonly exports: ModuleExports,
  ) {}

  /** Instantiates a compiled module, or fetches it first if given its URL. */
  static async start<P extends Protocol>(source: WebAssembly.Module | string): Promise<Core<P>> {
    const module = typeof source === "string" ? await compile(source) : source;
    // The C library imports these only to print a message before it aborts, so they can simply
    // fail.
    const badFile = (): number => 8;
    const progress = (at: number, size: number): void => core.onProgress?.(core.jsonAt(at, size));
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: { fd_write: badFile, fd_seek: badFile, fd_close: badFile },
      gridbox: { progress },
    });
    const core: Core<P> = new Core(module, instance.exports as unknown as ModuleExports);
    core.exports._initialize();
    return core;
  }

  /**
   * Sends a request and returns its reply, or throws a `Refusal`. A field named `data` is passed as
   * raw bytes.
   */
  call<Type extends keyof P>(type: Type, fields: P[Type][0]): P[Type][1] {
    const { memory, reserve, call } = this.exports;
    const { data = new Uint8Array(), ...rest } = fields as { data?: Uint8Array };
    const json = encode(`${JSON.stringify({ ...rest, type })}\0`);
    // Any call may grow the memory and replace `memory.buffer`. `>>> 0` makes an address unsigned.
    const address = reserve(json.length + data.length) >>> 0;
    new Uint8Array(memory.buffer, address).set(json);
    new Uint8Array(memory.buffer, address + json.length).set(data);
    const addresses = call() >>> 0;

    const [text = 0, size = 0, start = 0, length = 0] = new Uint32Array(
      memory.buffer,
      addresses,
      4,
    );
    const { ok, error } = this.jsonAt(text, size) as { ok?: { data?: unknown }; error?: Phrase };
    if (error !== undefined) throw new Refusal(error);
    if (ok?.data === null) ok.data = memory.buffer.slice(start, start + length);
    return ok;
  }

  private jsonAt(address: number, size: number): unknown {
    return JSON.parse(decode(new Uint8Array(this.exports.memory.buffer, address, size)));
  }
}
