import variant from "@jitl/quickjs-wasmfile-release-sync";
import quickjsUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
  Scope,
} from "quickjs-emscripten-core";
import { compile, messageOf } from "../../shell/core";
import type { Fault, Setup } from "../protocol";
import { MEMORY_LIMIT_MB, outOfMemory, outOfTime, TIME_LIMIT_MS } from "./limits";
import { type Harvest, prelude } from "./prelude";

const PAGES_PER_MB = 16;
/** What the QuickJS module asks for at the start. */
const FIRST_MB = 16;
/** Small enough that QuickJS notices a runaway recursion before the browser does. */
const STACK_BYTES = 160 * 1024;
const LONGEST_MESSAGE = 300;

/** What the script's ways out are connected to. */
export interface Outlets {
  draw(): ArrayBuffer;
  log(line: string): void;
  miss(name: string): void;
}

export type Run = { harvest: Harvest; fault?: undefined } | { fault: Fault };

/**
 * QuickJS, which has no page, storage or network to offer a script.
 *
 * Its own memory limit misses large arrays, so its whole WebAssembly memory is capped. Its interrupt
 * is not checked inside built-in functions, so `runner.ts` also keeps time from outside.
 */
export class Sandbox {
  private engine: QuickJSWASMModule | undefined;

  private constructor(private readonly module: WebAssembly.Module) {}

  static async load(): Promise<Sandbox> {
    return new Sandbox(await compile(quickjsUrl));
  }

  /** Each run starts from nothing, so that a seed always gives the same stack. */
  async run(source: string, setup: Setup, outlets: Outlets): Promise<Run> {
    this.engine ??= await this.startEngine();
    const deadline = performance.now() + TIME_LIMIT_MS;
    const isLate = (): boolean => performance.now() > deadline;
    const runtime = this.engine.newRuntime({
      interruptHandler: isLate,
      maxStackSizeBytes: STACK_BYTES,
    });
    const scope = new Scope();
    scope.manage(runtime);
    try {
      const harvest = evaluate(scope.manage(runtime.newContext()), scope, source, setup, outlets);
      scope.dispose();
      return { harvest };
    } catch (error) {
      // An engine that ran out of memory or stack may be in any state.
      this.engine = undefined;
      const fault = faultOf(error instanceof Thrown ? error.value : error);
      return { fault: isLate() ? { ...outOfTime, line: fault.line } : fault };
    }
  }

  private startEngine(): Promise<QuickJSWASMModule> {
    const wasmMemory = new WebAssembly.Memory({
      initial: FIRST_MB * PAGES_PER_MB,
      maximum: MEMORY_LIMIT_MB * PAGES_PER_MB,
    });
    return newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule: this.module, wasmMemory }),
    );
  }
}

/** Carries whatever a script threw. */
class Thrown extends Error {
  constructor(readonly value: unknown) {
    super();
  }
}

function evaluate(
  context: QuickJSContext,
  scope: Scope,
  source: string,
  setup: Setup,
  outlets: Outlets,
): Harvest {
  const must = (result: { value?: QuickJSHandle; error?: QuickJSHandle }): QuickJSHandle => {
    if (result.error) throw new Thrown(context.dump(result.error));
    return scope.manage(result.value ?? context.undefined);
  };

  const host = scope.manage(context.newObject());
  const connect = (
    name: keyof Outlets,
    action: (text: QuickJSHandle) => QuickJSHandle | undefined,
  ): void => context.setProp(host, name, scope.manage(context.newFunction(name, action)));
  connect("draw", () => context.newArrayBuffer(outlets.draw()));
  connect("log", (line) => void outlets.log(context.getString(line)));
  connect("miss", (name) => void outlets.miss(context.getString(name)));

  const [terms, params] = [JSON.stringify(setup.terms), JSON.stringify(setup.params)];
  const build = must(context.evalCode(`host => (${prelude})(${terms}, ${params}, host)`, "kit.js"));
  const runMethod = must(context.callFunction(build, context.undefined, host));
  must(context.evalCode(source, "script.js", { type: "global" }));
  const promise = must(context.callFunction(runMethod, context.undefined));

  const jobs = context.runtime.executePendingJobs();
  if (jobs.error) must(jobs);
  const state = context.getPromiseState(promise);
  if (state.type === "pending")
    throw new Thrown("The method waits for a promise that never settles.");
  return JSON.parse(context.getString(must(state)));
}

function faultOf(thrown: unknown): Fault {
  // With no memory left for an error, QuickJS throws null.
  if (thrown === null || thrown === "") return outOfMemory;
  const { name = "Error", message, stack } = Object(thrown);
  const line = Number(/script\.js:(\d+)/.exec(String(stack))?.[1] ?? 0);
  if (message === "out of memory") return { ...outOfMemory, line };
  if (/stack overflow|call stack|recursion/i.test(String(message))) {
    return { message: "A function kept calling itself until the stack overflowed.", line };
  }
  const plain = typeof thrown === "object" ? JSON.stringify(thrown) : messageOf(thrown);
  const text = message === undefined ? plain : `${name}: ${message}`;
  return { message: text.slice(0, LONGEST_MESSAGE), line };
}
