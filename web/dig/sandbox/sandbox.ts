import type { ScriptSetup } from "@core/lab";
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
import { describeFailure, ThrownValue } from "./errors";
import { installArrayLoops } from "./inside/array-loops";
import { makeGame } from "./inside/game";
import { installGlobals } from "./inside/globals";
import { makeKit } from "./inside/kit";
import { makeLand } from "./inside/land";
import { prelude } from "./inside/prelude";
import type { HostFunctions } from "./inside/types";
import { MEMORY_LIMIT_MB, MILLION_STEPS, TIME_LIMIT_MS } from "./limits";

const PAGES_PER_MB = 16;
/** The memory that the QuickJS module needs at the start. */
const FIRST_MB = 16;
/**
 * This is enough to fill a layer of 16×16 by recursion, with a callback at each step. The browser's
 * own stack may overflow first, which gives the same message.
 */
const STACK_BYTES = 256 * 1024;
const NEARLY_FULL = 0.9;
/** QuickJS calls the interrupt handler once in this many steps. */
const STEPS_PER_POLL = 10_000;

const BUILD = `(host, json) => {
  const setup = JSON.parse(json);
  (${installArrayLoops})();
  const basics = (${installGlobals})(host);
  const stack = (${makeLand})(basics, setup.terms);
  const kit = (${makeKit})(basics, stack);
  return (${prelude})(basics, stack, kit, (${makeGame})(basics, stack, host), setup);
}`;

interface QuickJSInstance {
  quickjs: QuickJSWASMModule;
  memory: WebAssembly.Memory;
}

/**
 * Runs one script at a time in QuickJS, where it has no access to the page, storage or the network.
 * QuickJS's own memory limit misses large arrays, so its whole WebAssembly memory is capped. It
 * cannot be interrupted inside a built-in function, so `runner.ts` also has a time limit.
 */
export class Sandbox {
  private engine: QuickJSInstance | undefined;
  private script: { scope: Scope; context: QuickJSContext; respond: QuickJSHandle } | undefined;
  /** Whether the engine holds a context that cannot be freed, so that it must be replaced. */
  private hasLeaked = false;
  private steps = 0;
  private deadline = 0;

  private constructor(private readonly module: WebAssembly.Module) {}

  static async load(): Promise<Sandbox> {
    return new Sandbox(await compile(quickjsUrl));
  }

  /**
   * Runs a script in a new context, so that a seed always gives the same game. Throws a
   * `ScriptFailure`.
   */
  async open(source: string, setup: ScriptSetup, host: HostFunctions): Promise<void> {
    if (this.hasLeaked) this.engine = undefined;
    else this.script?.scope.dispose();
    this.script = undefined;
    this.hasLeaked = false;
    this.engine ??= await this.startEngine();
    const scope = new Scope();
    const runtime = this.engine.quickjs.newRuntime({
      interruptHandler: () => this.poll(),
      maxStackSizeBytes: STACK_BYTES,
    });
    const context = scope.manage(scope.manage(runtime).newContext());
    const must = checker(context, scope);
    this.resetLimits();
    this.guard(() => {
      const given = [
        connect(context, scope, host),
        scope.manage(context.newString(JSON.stringify(setup))),
      ];
      const build = must(context.evalCode(BUILD, "kit.js"));
      const respond = must(context.callFunction(build, context.undefined, ...given));
      must(context.evalCode(source, "script.js", { type: "global" }));
      this.script = { scope, context, respond };
    });
  }

  /** Restarts the script's step count and its time limit. */
  resetLimits(): void {
    this.steps = 0;
    this.deadline = performance.now() + TIME_LIMIT_MS;
  }

  /** Sends a request to `inside/prelude.ts`, and returns its reply. Throws a `ScriptFailure`. */
  ask<T>(question: unknown): T {
    if (!this.script) throw new Error("no script is open");
    const { context, respond } = this.script;
    return this.guard(() => {
      const scope = new Scope();
      const must = checker(context, scope);
      const json = scope.manage(context.newString(JSON.stringify(question)));
      const promise = must(context.callFunction(respond, context.undefined, json));
      const bytesBefore = this.memoryBytes;
      const jobs = context.runtime.executePendingJobs();
      // If the memory grows during a job, quickjs-emscripten loses track of the job's context, and
      // makes another that nothing frees. Freeing the runtime would then fail an assertion.
      this.hasLeaked ||= this.memoryBytes > bytesBefore;
      if (jobs.error) must(jobs);
      const state = context.getPromiseState(promise);
      if (state.type === "pending")
        throw new ThrownValue({ message: "The script waits for a promise that never settles." });
      const answer = JSON.parse(context.getString(must(state)));
      scope.dispose();
      return answer;
    });
  }

  private get memoryBytes(): number {
    return this.engine?.memory.buffer.byteLength ?? 0;
  }

  private poll(): boolean {
    this.steps += STEPS_PER_POLL;
    return this.steps > MILLION_STEPS * 1e6 || performance.now() > this.deadline;
  }

  private guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const bytes = this.memoryBytes;
      // An instance that ran out of memory or stack may be corrupt, so it is discarded.
      this.engine = this.script = undefined;
      throw describeFailure(error, {
        isOutOfSteps: this.steps > MILLION_STEPS * 1e6,
        isOutOfTime: performance.now() > this.deadline,
        isOutOfMemory: bytes > NEARLY_FULL * MEMORY_LIMIT_MB * 2 ** 20,
      });
    }
  }

  private async startEngine(): Promise<QuickJSInstance> {
    const memory = new WebAssembly.Memory({
      initial: FIRST_MB * PAGES_PER_MB,
      maximum: MEMORY_LIMIT_MB * PAGES_PER_MB,
    });
    const custom = newVariant(variant, { wasmModule: this.module, wasmMemory: memory });
    return { quickjs: await newQuickJSWASMModuleFromVariant(custom), memory };
  }
}

type CallResult = { value?: QuickJSHandle; error?: QuickJSHandle };

/**
 * Returns a function that unwraps a QuickJS result: it adds the value to the scope, or throws the
 * error.
 */
function checker(context: QuickJSContext, scope: Scope): (outcome: CallResult) => QuickJSHandle {
  return ({ value, error }) => {
    if (error) throw new ThrownValue(context.dump(error));
    return scope.manage(value ?? context.undefined);
  };
}

function connect(context: QuickJSContext, scope: Scope, host: HostFunctions): QuickJSHandle {
  const handle = scope.manage(context.newObject());
  const add = (
    name: keyof HostFunctions,
    action: (...texts: string[]) => QuickJSHandle | undefined,
  ): void => {
    const call = (...given: QuickJSHandle[]): QuickJSHandle | undefined =>
      action(...given.map((text) => context.getString(text)));
    context.setProp(handle, name, scope.manage(context.newFunction(name, call)));
  };
  add("randomNumbers", () => context.newArrayBuffer(host.randomNumbers()));
  add("log", (line) => void host.log(line));
  add("reportMissing", (owner, name, known) => void host.reportMissing(owner, name, known));
  add("applyEffect", (effect) => context.newString(host.applyEffect(effect)));
  return handle;
}
