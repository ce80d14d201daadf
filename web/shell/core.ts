/** The exports of `wasm/exports.cpp`. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  call(): number;
}

/** For each type of request, its fields, its reply and its progress. `@core/MODULE` exports one. */
export type Protocol = Record<string, [fields: object, reply: unknown, progress?: unknown]>;

/** The core's reason for refusing a request, which then changed nothing. */
export class Refusal extends Error {}

export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message || cause.name : String(cause);
}

/** Runs a request, and returns the refusal in place of the reply if there is one. */
export function attempt<T>(request: () => T): T | Refusal {
  try {
    return request();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const compiled = new Map<string, WebAssembly.Module>();

export async function compile(url: string): Promise<WebAssembly.Module> {
  const known = compiled.get(url);
  if (known) return known;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Not `compileStreaming`, which fails on hosts that do not know the type of a .wasm file.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  compiled.set(url, module);
  return module;
}

/** The C++ core cannot choose a seed, as it has no source of chance. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
export const decode = (bytes: ArrayBuffer | Uint8Array): string => new TextDecoder().decode(bytes);

/** A running module. */
export class Core<P extends Protocol> {
  /** Is told how a long request is getting on. */
  onProgress?: (progress: unknown) => void;

  private constructor(
    readonly module: WebAssembly.Module,
    private readonly exports: Exports,
  ) {}

  /** Takes a module, or its address. */
  static async start<P extends Protocol>(source: WebAssembly.Module | string): Promise<Core<P>> {
    const module = typeof source === "string" ? await compile(source) : source;
    // The C library imports these to print why it aborts. The abort itself throws.
    const badFile = (): number => 8;
    const progress = (at: number, size: number): void => core.onProgress?.(core.jsonAt(at, size));
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: { fd_write: badFile, fd_seek: badFile, fd_close: badFile },
      gridbox: { progress },
    });
    const core: Core<P> = new Core(module, instance.exports as unknown as Exports);
    core.exports._initialize();
    return core;
  }

  /** Throws a `Refusal` if the core refuses. A field named `data` travels as raw bytes. */
  call<Type extends keyof P>(type: Type, fields: P[Type][0]): P[Type][1] {
    const { memory, reserve, call } = this.exports;
    const { data = new Uint8Array(), ...rest } = fields as { data?: Uint8Array };
    const json = encode(`${JSON.stringify({ ...rest, type })}\0`);
    // Each call can grow the memory, which replaces `memory.buffer`. An address comes back signed.
    const address = reserve(json.length + data.length) >>> 0;
    new Uint8Array(memory.buffer, address).set(json);
    new Uint8Array(memory.buffer, address + json.length).set(data);
    const places = call() >>> 0;

    const [text = 0, size = 0, start = 0, length = 0] = new Uint32Array(memory.buffer, places, 4);
    const { ok, error } = this.jsonAt(text, size) as { ok?: { data?: unknown }; error?: string };
    if (error !== undefined) throw new Refusal(error);
    if (ok?.data === null) ok.data = memory.buffer.slice(start, start + length);
    return ok;
  }

  private jsonAt(address: number, size: number): unknown {
    return JSON.parse(decode(new Uint8Array(this.exports.memory.buffer, address, size)));
  }
}
