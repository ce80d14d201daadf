import { type Remote, wrap } from "comlink";
import type { Question, Solution } from "./protocol";
import type { Solve } from "./solver.worker";

interface Thread {
  worker: Worker;
  solve: Remote<Solve>;
  failure: Promise<never>;
}

/** The solver, on a thread of its own. Only the latest question matters. */
export class Solver {
  /** Started at once, so that its script arrives while the first screen is being drawn. */
  private thread: Thread | undefined = startThread();
  private busy = false;

  constructor(private readonly module: WebAssembly.Module) {}

  /** A question that is cancelled, or replaced by another, is never answered. */
  async ask(question: Question): Promise<Solution> {
    this.cancel();
    this.thread ??= startThread();
    this.busy = true;
    const start = performance.now();
    const { solve, failure } = this.thread;
    const solution = await Promise.race([solve(this.module, question), failure]);
    performance.clearMeasures("solve");
    performance.measure("solve", { start });
    this.busy = false;
    return solution;
  }

  /** A search cannot be interrupted, but a new thread costs only milliseconds. */
  cancel(): void {
    if (!this.busy) return;
    this.thread?.worker.terminate();
    this.thread = undefined;
    this.busy = false;
  }
}

function startThread(): Thread {
  const worker = new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("the solver did not load")));
  });
  failure.catch(() => undefined); // It may come before the first question, which then meets it.
  return { worker, solve: wrap<Solve>(worker), failure };
}
