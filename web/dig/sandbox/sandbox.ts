import type { Setup } from "@core/lab";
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
import { makeBasics } from "./inside/basics";
import { makeGame } from "./inside/game";
import { makeKit } from "./inside/kit";
import { makeStack } from "./inside/land";
import { prelude } from "./inside/prelude";
import type { Host } from "./inside/types";
import { MEMORY_LIMIT_MB, MILLION_STEPS, TIME_LIMIT_MS } from "./limits";

const PAGES_PER_MB = 16;
/** What the QuickJS module asks for at the start. */
const FIRST_MB = 16;
/** Small enough that QuickJS notices a runaway recursion before the browser does. */
const STACK_BYTES = 160 * 1024;
const NEARLY_FULL = 0.9;
/** QuickJS asks whether to stop once in this many steps. */
const STEPS_PER_POLL = 10_000;

const BUILD = `(host, json) => {
  const setup = JSON.parse(json);
  const basics = (${makeBasics})(host);
  const stack = (${makeStack})(basics, setup.terms);
  const kit = (${makeKit})(basics, stack);
  return (${prelude})(basics, stack, kit, (${makeGame})(basics, stack, host), setup);
}`;

interface Engine {
  quickjs: QuickJSWASMModule;
  memory: WebAssembly.Memory;
}

/**
 * QuickJS, which has no page, storage or network to offer a script. It holds one script at a time.
 *
 * Its own memory limit misses large arrays, so its whole WebAssembly memory is capped. Its interrupt
 * is not checked inside built-in functions, so `runner.ts` also keeps time from outside.
 */
export class Sandbox {
  private engine: Engine | undefined;
  private script: { scope: Scope; context: QuickJSContext; respond: QuickJSHandle } | undefined;
  private steps = 0;
  private deadline = 0;

  private constructor(private readonly module: WebAssembly.Module) {}

  static async load(): Promise<Sandbox> {
    return new Sandbox(await compile(quickjsUrl));
  }

  /** Runs a script from nothing, so that a seed always gives the same game. Throws a `Faulty`. */
  async open(source: string, setup: Setup, host: Host): Promise<void> {
    this.script?.scope.dispose();
    this.script = undefined;
    this.engine ??= await this.startEngine();
    const scope = new Scope();
    const runtime = this.engine.quickjs.newRuntime({
      interruptHandler: () => this.poll(),
      maxStackSizeBytes: STACK_BYTES,
    });
    const context = scope.manage(scope.manage(runtime).newContext());
    const must = checker(context, scope);
    this.renewAllowance();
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

  /** The script gets its limits of work and time anew. */
  renewAllowance(): void {
    this.steps = 0;
    this.deadline = performance.now() + TIME_LIMIT_MS;
  }

  /** Puts a question to `inside/prelude.ts`. Throws a `Faulty`. */
  ask<T>(question: unknown): T {
    if (!this.script) throw new Error("no script is open");
    const { context, respond } = this.script;
    return this.guard(() => {
      const scope = new Scope();
      const must = checker(context, scope);
      const json = scope.manage(context.newString(JSON.stringify(question)));
      const promise = must(context.callFunction(respond, context.undefined, json));
      const jobs = context.runtime.executePendingJobs();
      if (jobs.error) must(jobs);
      const state = context.getPromiseState(promise);
      if (state.type === "pending")
        throw new Thrown({ message: "The script waits for a promise that never settles." });
      const answer = JSON.parse(context.getString(must(state)));
      scope.dispose();
      return answer;
    });
  }

  private poll(): boolean {
    this.steps += STEPS_PER_POLL;
    return this.steps > MILLION_STEPS * 1e6 || performance.now() > this.deadline;
  }

  private guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const bytes = this.engine?.memory.buffer.byteLength ?? 0;
      // An engine that ran out of memory or stack may be in any state.
      this.engine = this.script = undefined;
      throw faultOf(error, {
        isSpent: this.steps > MILLION_STEPS * 1e6,
        isLate: performance.now() > this.deadline,
        isFull: bytes > NEARLY_FULL * MEMORY_LIMIT_MB * 2 ** 20,
      });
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

type Outcome = { value?: QuickJSHandle; error?: QuickJSHandle };

/** Returns the way to take an outcome's value into the scope, or throw its error. */
function checker(context: QuickJSContext, scope: Scope): (outcome: Outcome) => QuickJSHandle {
  return ({ value, error }) => {
    if (error) throw new Thrown(context.dump(error));
    return scope.manage(value ?? context.undefined);
  };
}

function connect(context: QuickJSContext, scope: Scope, host: Host): QuickJSHandle {
  const handle = scope.manage(context.newObject());
  const add = (
    name: keyof Host,
    action: (...texts: string[]) => QuickJSHandle | undefined,
  ): void => {
    const call = (...given: QuickJSHandle[]): QuickJSHandle | undefined =>
      action(...given.map((text) => context.getString(text)));
    context.setProp(handle, name, scope.manage(context.newFunction(name, call)));
  };
  add("draw", () => context.newArrayBuffer(host.draw()));
  add("log", (line) => void host.log(line));
  add("miss", (owner, name, known) => void host.miss(owner, name, known));
  add("affect", (effect) => context.newString(host.affect(effect)));
  return handle;
}
