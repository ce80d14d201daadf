import type { Fault } from "@core/lab";
import type { Setup } from "@core/workshop";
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
import { compile } from "../../shell/core";
import { faultOf, Thrown } from "./faults";
import { MEMORY_LIMIT_MB, TIME_LIMIT_MS } from "./limits";
import { type Harvest, type Host, prelude } from "./prelude";

const PAGES_PER_MB = 16;
/** What the QuickJS module asks for at the start. */
const FIRST_MB = 16;
/** Small enough that QuickJS notices a runaway recursion before the browser does. */
const STACK_BYTES = 160 * 1024;
const NEARLY_FULL = 0.9;

interface Engine {
  quickjs: QuickJSWASMModule;
  memory: WebAssembly.Memory;
}

type Run = { harvest: Harvest; fault?: undefined } | { fault: Fault };

/**
 * QuickJS, which has no page, storage or network to offer a script.
 *
 * Its own memory limit misses large arrays, so its whole WebAssembly memory is capped. Its interrupt
 * is not checked inside built-in functions, so `runner.ts` also keeps time from outside.
 */
export class Sandbox {
  private engine: Engine | undefined;

  private constructor(private readonly module: WebAssembly.Module) {}

  static async load(): Promise<Sandbox> {
    return new Sandbox(await compile(quickjsUrl));
  }

  /** Each run starts from nothing, so that a seed always gives the same stack. */
  async run(source: string, setup: Setup, host: Host): Promise<Run> {
    this.engine ??= await this.startEngine();
    const { quickjs, memory } = this.engine;
    const deadline = performance.now() + TIME_LIMIT_MS;
    const isLate = (): boolean => performance.now() > deadline;
    const runtime = quickjs.newRuntime({
      interruptHandler: isLate,
      maxStackSizeBytes: STACK_BYTES,
    });
    const scope = new Scope();
    scope.manage(runtime);
    try {
      const harvest = evaluate(scope.manage(runtime.newContext()), scope, source, setup, host);
      scope.dispose();
      return { harvest };
    } catch (error) {
      // An engine that ran out of memory or stack may be in any state.
      this.engine = undefined;
      const isFull = memory.buffer.byteLength > NEARLY_FULL * MEMORY_LIMIT_MB * 2 ** 20;
      return { fault: faultOf(error, { isLate: isLate(), isFull }) };
    }
  }

  private async startEngine(): Promise<Engine> {
    const memory = new WebAssembly.Memory({
      initial: FIRST_MB * PAGES_PER_MB,
      maximum: MEMORY_LIMIT_MB * PAGES_PER_MB,
    });
    const custom = newVariant(variant, { wasmModule: this.module, wasmMemory: memory });
    return { quickjs: await newQuickJSWASMModuleFromVariant(custom), memory };
  }
}

function evaluate(
  context: QuickJSContext,
  scope: Scope,
  source: string,
  setup: Setup,
  host: Host,
): Harvest {
  const must = (result: { value?: QuickJSHandle; error?: QuickJSHandle }): QuickJSHandle => {
    if (result.error) throw new Thrown(context.dump(result.error));
    return scope.manage(result.value ?? context.undefined);
  };

  const handle = scope.manage(context.newObject());
  const connect = (
    name: keyof Host,
    action: (text: QuickJSHandle) => QuickJSHandle | undefined,
  ): void => context.setProp(handle, name, scope.manage(context.newFunction(name, action)));
  connect("draw", () => context.newArrayBuffer(host.draw()));
  connect("log", (line) => void host.log(context.getString(line)));
  connect("miss", (name) => void host.miss(context.getString(name)));

  const [terms, params] = [JSON.stringify(setup.terms), JSON.stringify(setup.params)];
  const build = must(context.evalCode(`host => (${prelude})(${terms}, ${params}, host)`, "kit.js"));
  const runMethod = must(context.callFunction(build, context.undefined, handle));
  must(context.evalCode(source, "script.js", { type: "global" }));
  const promise = must(context.callFunction(runMethod, context.undefined));

  const jobs = context.runtime.executePendingJobs();
  if (jobs.error) must(jobs);
  const state = context.getPromiseState(promise);
  if (state.type === "pending")
    throw new Thrown({ message: "The method waits for a promise that never settles." });
  return JSON.parse(context.getString(must(state)));
}
