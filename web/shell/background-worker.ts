import { type ReadonlySignal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { AnswerFunction, AnsweringProtocol } from "./answer.worker";
import type { Core } from "./core";
import type { HostProtocol, Store } from "./store";
import { connect, type WorkerConnection } from "./worker";

/** The error for a job that exceeded its time limit. */
export class TimeoutError extends Error {}

interface JobOptions {
  /** Cancels the job. That terminates the worker, and the next job starts a new one. */
  signal?: AbortSignal;
  timeoutMs?: number;
  /** Called with each `{progress}` message that the worker posts. */
  onProgress?: (progress: never) => void;
}

/** Runs long jobs, such as a solver's searches, in a web worker, one at a time. */
export class BackgroundWorker<Api> {
  private thread: WorkerConnection<Api> | undefined;
  private job: (JobOptions & { fail(error: unknown): void }) | undefined;

  constructor(private readonly spawn: () => Worker) {}

  /** Starts the worker if it is not running. Calling this early hides its loading time. */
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
  run<T>(work: (api: Remote<Api>) => Promise<T>, options: JobOptions = {}): Promise<T> {
    const { signal, timeoutMs } = options;
    return new Promise((resolve, reject) => {
      const cancel = (): void => this.stop(signal?.reason);
      const timer = timeoutMs && setTimeout(() => this.stop(new TimeoutError()), timeoutMs);
      const end =
        <V>(settle: (value: V) => void) =>
        (value: V): void => {
          clearTimeout(timer);
          signal?.removeEventListener("abort", cancel);
          this.job = undefined;
          settle(value);
        };
      this.job = { ...options, fail: end(reject) };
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
 * Returns a function that runs a module's `computeAnswer` request in a worker, one question at a time.
 * The last answer's duration is recorded as a performance measure, for the benchmarks.
 */
export function createAnswerWorker<P extends AnsweringProtocol>(
  core: Core<P>,
): (question: unknown, options?: JobOptions) => Promise<unknown> {
  const expert = new BackgroundWorker<AnswerFunction>(
    () => new Worker(new URL("./answer.worker.ts", import.meta.url), { type: "module" }),
  );
  expert.start();
  return async (question, options = {}) => {
    const start = performance.now();
    const answer = await expert
      .run((computeAnswer) => computeAnswer(core.module, question), options)
      // If the worker fails, answer on the main thread. A short freeze is better than no answer.
      .catch(() => options.signal?.aborted || core.call("computeAnswer", { question }));
    if (options.signal?.aborted) return undefined;
    performance.clearMeasures("computeAnswer");
    performance.measure("computeAnswer", { start });
    return answer;
  };
}

/** The protocol of a game whose view can ask for a question to be answered in a worker. */
type QuestionProtocol = HostProtocol &
  AnsweringProtocol & { getView: [object, { question: unknown }] };

/**
 * Watches a game's view for a `question`, computes its answer in a worker, and sends that back as
 * an `answer` action. A new question cancels the previous one. Returns a signal with the progress
 * on the current question. An answer is held back until `leastMs()` have passed.
 */
export function answerQuestions<P extends QuestionProtocol, Extra>(
  store: Store<P, Extra>,
  leastMs = (): number => 0,
): ReadonlySignal<P["computeAnswer"][2] | undefined> {
  const computeAnswer = createAnswerWorker(store.core);
  const progress = signal<P["computeAnswer"][2] | undefined>(undefined);
  const onProgress = (latest: P["computeAnswer"][2]): void => {
    progress.value = latest;
  };
  let asked = "null";
  let stop = new AbortController();

  const ask = async (question: unknown): Promise<void> => {
    const key = JSON.stringify(question);
    if (key === asked) return;
    asked = key;
    stop.abort(null);
    stop = new AbortController();
    progress.value = undefined;
    if (question === null) return;

    const { signal } = stop;
    const pause = leastMs() > 0 && new Promise((resolve) => setTimeout(resolve, leastMs()));
    const [answer] = await Promise.all([computeAnswer(question, { signal, onProgress }), pause]);
    if (signal.aborted) return;
    store.send("answer" as never, { question, answer } as never, { quiet: true });
  };

  store.now.subscribe(({ question }) => void ask(question));
  return progress;
}
