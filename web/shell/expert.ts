import { type ReadonlySignal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Core } from "./core";
import type { Consult, Consulted } from "./expert.worker";
import type { Hosted, Store } from "./store";
import { type Connection, connect } from "./worker";

/** A job ran past its patience. */
export class Overtime extends Error {}

interface Terms {
  /** A job cannot be interrupted, so this ends its worker. The next job gets a new one. */
  signal?: AbortSignal;
  patienceMs?: number;
  /** Gets what the worker posts as `{progress}`. */
  onProgress?: (progress: never) => void;
}

/** A worker for long jobs, such as a solver's. It runs one at a time. */
export class Expert<Api> {
  private thread: Connection<Api> | undefined;
  private job: (Terms & { fail(error: unknown): void }) | undefined;

  constructor(private readonly spawn: () => Worker) {}

  /** Lets the worker's script load before the first job needs it. */
  start(): Remote<Api> {
    if (this.thread) return this.thread.remote;
    const worker = this.spawn();
    this.thread = connect<Api>(worker, () => this.stop(new Error("its worker did not load")));
    this.thread.listen(
      ({ data }) => "progress" in data && this.job?.onProgress?.(data.progress as never),
    );
    return this.thread.remote;
  }

  /** Rejects if the job is cancelled, runs too long or fails. */
  run<T>(work: (api: Remote<Api>) => Promise<T>, terms: Terms = {}): Promise<T> {
    const { signal, patienceMs } = terms;
    return new Promise((resolve, reject) => {
      const cancel = (): void => this.stop(signal?.reason);
      const timer = patienceMs && setTimeout(() => this.stop(new Overtime()), patienceMs);
      const end =
        <V>(settle: (value: V) => void) =>
        (value: V): void => {
          clearTimeout(timer);
          signal?.removeEventListener("abort", cancel);
          this.job = undefined;
          settle(value);
        };
      this.job = { ...terms, fail: end(reject) };
      signal?.addEventListener("abort", cancel);
      work(this.start()).then(end(resolve), (error) => this.stop(error));
    });
  }

  private stop(reason: unknown): void {
    this.thread?.stop();
    this.thread = undefined;
    this.job?.fail(reason);
  }
}

/**
 * Returns the way to have a core's `consult` request answered in a worker, one question at a time.
 * The time of the last answer is in the `consult` measure, for the benchmarks.
 */
export function consultant<P extends Consulted>(
  core: Core<P>,
): (question: unknown, terms?: Terms) => Promise<unknown> {
  const expert = new Expert<Consult>(
    () => new Worker(new URL("./expert.worker.ts", import.meta.url), { type: "module" }),
  );
  expert.start();
  return async (question, terms = {}) => {
    const start = performance.now();
    const answer = await expert
      .run((consult) => consult(core.module, question), terms)
      // Without a worker the page stalls for a moment, which is better than no answer.
      .catch(() => terms.signal?.aborted || core.call("consult", { question }));
    if (terms.signal?.aborted) return undefined;
    performance.clearMeasures("consult");
    performance.measure("consult", { start });
    return answer;
  };
}

type Asking = Hosted & Consulted & { look: [object, { question: unknown }] };

/**
 * Whenever a game's view holds a `question`, has its `consult` request answered in a worker, and
 * sends the `answer` back. Only the latest question matters. Returns the progress on it.
 */
export function answerQuestions<P extends Asking, Extra>(
  store: Store<P, Extra>,
): ReadonlySignal<P["consult"][2] | undefined> {
  const consult = consultant(store.core);
  const progress = signal<P["consult"][2] | undefined>(undefined);
  const onProgress = (latest: P["consult"][2]): void => {
    progress.value = latest;
  };
  let asked = "null";
  let stop = new AbortController();

  const pose = async (question: unknown): Promise<void> => {
    const key = JSON.stringify(question);
    if (key === asked) return;
    asked = key;
    stop.abort(null);
    stop = new AbortController();
    progress.value = undefined;
    if (question === null) return;

    const { signal } = stop;
    const answer = await consult(question, { signal, onProgress });
    if (signal.aborted) return;
    store.send("answer" as never, { question, answer } as never, { quiet: true });
  };

  store.now.subscribe(({ question }) => void pose(question));
  return progress;
}
