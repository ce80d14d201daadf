import type { RoundReplay, Script } from "@core/custom";
import type {
  BalanceReport,
  DealPurpose,
  Move,
  ScriptError,
  ScriptSetup,
  SkillReport,
} from "@core/lab";
import type { Remote } from "comlink";
import { BackgroundWorker, TimeoutError } from "../../shell/background-worker";
import { messageOf, t } from "../../shell/messages";
import { outOfTime } from "./errors";
import { TIME_LIMIT_MS } from "./limits";
import type {
  BatchResult,
  MoveResult,
  PreviewResult,
  ReplayResult,
  ScriptWorker,
} from "./script.worker";

/** This is a little longer than the sandbox's own limit, because the sandbox can name the line. */
const TIMEOUT_MS = TIME_LIMIT_MS + 600;

/** A report stops at this many seeds or at this time, whichever comes first. */
const REPORT_LIMITS = {
  balance: { seeds: 300, ms: 4000 },
  skill: { seeds: 6000, ms: 30_000 },
  playtest: { seeds: 30, ms: 2000 },
};

/** The hide method that a balance report is about: a script, or a built-in method. */
export type ReportSubject = { setup: ScriptSetup } & ({ source: string } | { builtIn: string });

/** A report, or the error that prevented it and the seed on which that happened. */
export interface ReportResult<T> extends Partial<BatchResult> {
  report?: T;
}

/** What went wrong when a simulated player tried a mode. It is empty if nothing did. */
export type PlaytestResult = Pick<PreviewResult, "error" | "warning">;

function failure(cause: unknown): { error: ScriptError; log: string[] } {
  const message = t("dig.custom.cannotRun", { reason: messageOf(cause) });
  return { error: cause instanceof TimeoutError ? outOfTime : { message, line: 0 }, log: [] };
}

/** Sends jobs to a script worker, one at a time. It replaces the worker if that stops answering. */
export class ScriptRunner {
  private readonly worker = new BackgroundWorker<ScriptWorker>(
    () => new Worker(new URL("./script.worker.ts", import.meta.url), { type: "module" }),
  );
  private queue: Promise<unknown> = Promise.resolve();

  /** Resolves to undefined if the signal aborts the job first. */
  preview(
    source: string,
    setup: ScriptSetup,
    signal?: AbortSignal,
  ): Promise<PreviewResult | undefined> {
    return this.enqueueUnlessAborted(signal, () =>
      this.call((worker) => worker.preview(source, setup)).catch(failure),
    );
  }

  replay({ source, setup }: Script, replay: RoundReplay): Promise<ReplayResult> {
    const nothing = { declared: { mode: null, methods: [] }, deal: [], moves: [] };
    return this.enqueue(() => this.call((worker) => worker.replay(source, setup, replay))).catch(
      (cause) => ({ ...nothing, ...failure(cause) }),
    );
  }

  play({ source, setup }: Script, replay: RoundReplay, move: Move): Promise<MoveResult> {
    return this.enqueue(() =>
      this.call((worker) => worker.play(source, setup, replay, move)),
    ).catch((cause) => ({ results: [], ...failure(cause) }));
  }

  balanceReport(
    subject: ReportSubject,
    signal: AbortSignal,
  ): Promise<ReportResult<BalanceReport> | undefined> {
    const build = async (): Promise<ReportResult<BalanceReport> | undefined> => {
      if ("builtIn" in subject) {
        const { builtIn, setup } = subject;
        return {
          report: await this.call((worker) => worker.builtInReport(builtIn, setup), 30_000),
        };
      }
      const dealt = await this.dealAll(subject, "balance", signal);
      if (!dealt || dealt.error) return dealt;
      return { ...dealt, report: await this.call((worker) => worker.balanceReport()) };
    };
    return this.enqueueUnlessAborted(signal, () => build().catch(failure));
  }

  /** Has simulated players play the script. `onReport` gets the figures so far after each batch. */
  skillReport(
    script: Omit<Script, "name">,
    signal: AbortSignal,
    onReport: (report: SkillReport) => void,
  ): Promise<Partial<BatchResult> | undefined> {
    const reportProgress = async (): Promise<void> => {
      const report = await this.call((worker) => worker.skillReport());
      if (!signal.aborted) onReport(report);
    };
    return this.enqueueUnlessAborted(signal, () =>
      this.dealAll(script, "skill", signal, reportProgress).catch(failure),
    );
  }

  /** Has a simulated player try a few rounds of a mode. */
  playtest(script: Omit<Script, "name">, signal: AbortSignal): Promise<PlaytestResult | undefined> {
    const play = async (): Promise<PlaytestResult | undefined> => {
      const played = await this.dealAll(script, "playtest", signal);
      if (!played || played.error) return played && { error: played.error };
      const seemsUnwinnable = await this.call((worker) => worker.seemsUnwinnable());
      return seemsUnwinnable ? { warning: t("workshop.editor.unwinnable") } : {};
    };
    // A whole round can run out of time although each of its moves is within the limit.
    const explain = (cause: unknown): PlaytestResult =>
      cause instanceof TimeoutError ? { warning: t("workshop.editor.tooSlow") } : failure(cause);
    return this.enqueueUnlessAborted(signal, () => play().catch(explain));
  }

  private async dealAll(
    { source, setup }: Omit<Script, "name">,
    purpose: Exclude<DealPurpose, "play">,
    signal: AbortSignal,
    afterBatch?: () => Promise<void>,
  ): Promise<BatchResult | undefined> {
    const { seeds, ms } = REPORT_LIMITS[purpose];
    await this.call((worker) => worker.resetReports());
    const until = performance.now() + ms;
    let done: BatchResult = { seed: 0 };
    while (done.seed === 0 || (done.seed < seeds && performance.now() < until)) {
      if (signal.aborted) return undefined;
      const from = { ...setup, seed: done.seed + 1 };
      const batch = await this.call((worker) => worker.dealBatch(source, from, purpose, seeds));
      if (batch.error) return batch;
      done = { seed: batch.seed, warning: done.warning ?? batch.warning };
      await afterBatch?.();
    }
    return done;
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private enqueueUnlessAborted<T>(
    signal: AbortSignal | undefined,
    job: () => Promise<T>,
  ): Promise<T | undefined> {
    return this.enqueue(async () => {
      const value = signal?.aborted ? undefined : await job();
      return signal?.aborted ? undefined : value;
    });
  }

  /** The time that the worker takes to load does not count towards the time limit. */
  private async call<T>(
    job: (worker: Remote<ScriptWorker>) => Promise<T>,
    timeoutMs = TIMEOUT_MS,
  ): Promise<T> {
    await this.worker.run((worker) => worker.load());
    return this.worker.run(job, { timeoutMs: timeoutMs });
  }
}
