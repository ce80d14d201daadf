import type { Replay, Script } from "@core/custom";
import type { Fault, Move, Purpose, Report, Setup, SkillReport } from "@core/lab";
import type { Remote } from "comlink";
import { messageOf } from "../../shell/core";
import { Expert, Overtime } from "../../shell/expert";
import { outOfTime } from "./faults";
import type { Lab, Outcome, Played, Slice } from "./lab.worker";
import { TIME_LIMIT_MS } from "./limits";

/** QuickJS gets the first chance to stop a script, as it can name the line. */
const PATIENCE_MS = TIME_LIMIT_MS + 600;

/** A slow script gets fewer seeds. */
const EFFORT = { survey: { seeds: 300, ms: 4000 }, study: { seeds: 6000, ms: 30_000 } };

/** A script, or the name of a built-in method. */
export type Subject = { source: string; setup: Setup } | { builtIn: string; setup: Setup };

/** A report, or else the fault that prevented it, and that fault's seed. */
export interface Finding<T> extends Partial<Slice> {
  report?: T;
}

function faultOf(error: unknown): Fault {
  if (error instanceof Overtime) return outOfTime;
  return { message: `The script could not be run: ${messageOf(error)}.`, line: 0 };
}

/** A worker that runs scripts, one job at a time. It is replaced if it stops answering. */
export class Runner {
  private readonly expert = new Expert<Lab>(
    () => new Worker(new URL("./lab.worker.ts", import.meta.url), { type: "module" }),
  );
  private queue: Promise<unknown> = Promise.resolve();

  /** Resolves to nothing if the signal aborts it first. */
  preview(source: string, setup: Setup, signal?: AbortSignal): Promise<Outcome | undefined> {
    return this.enqueue(signal, () =>
      this.ask((lab) => lab.preview(source, setup)).catch((error) => ({
        fault: faultOf(error),
        log: [],
        missing: [],
      })),
    );
  }

  async play({ source, setup }: Script, replay: Replay, move?: Move): Promise<Played> {
    const played = await this.enqueue(undefined, () =>
      this.ask((lab) => lab.play(source, setup, replay, move)).catch((error) => ({
        fault: faultOf(error),
        log: [],
      })),
    );
    return played as Played;
  }

  survey(subject: Subject, signal: AbortSignal): Promise<Finding<Report> | undefined> {
    const find = async (): Promise<Finding<Report> | undefined> => {
      if ("builtIn" in subject) {
        const { builtIn, setup } = subject;
        return { report: await this.ask((lab) => lab.surveyBuiltIn(builtIn, setup), 30_000) };
      }
      const slice = await this.dealMany(subject, "survey", signal);
      return slice?.fault
        ? slice
        : slice && { ...slice, report: await this.ask((lab) => lab.report()) };
    };
    return this.enqueue(signal, () => find().catch((error) => ({ fault: faultOf(error) })));
  }

  /** Has simulated players play the script. `onReport` gets ever sharper figures on the way. */
  study(
    script: Omit<Script, "name">,
    signal: AbortSignal,
    onReport: (report: SkillReport) => void,
  ): Promise<Partial<Slice> | undefined> {
    const tell = async (): Promise<void> => {
      const report = await this.ask((lab) => lab.skill());
      if (!signal.aborted) onReport(report);
    };
    return this.enqueue(signal, () =>
      this.dealMany(script, "study", signal, tell).catch((error) => ({ fault: faultOf(error) })),
    );
  }

  private async dealMany(
    { source, setup }: Omit<Script, "name">,
    purpose: Exclude<Purpose, "play">,
    signal: AbortSignal,
    afterSlice?: () => Promise<void>,
  ): Promise<Slice | undefined> {
    const { seeds, ms } = EFFORT[purpose];
    await this.ask((lab) => lab.begin());
    const until = performance.now() + ms;
    let done: Slice = { seed: 0 };
    while (done.seed === 0 || (done.seed < seeds && performance.now() < until)) {
      if (signal.aborted) return undefined;
      const from = { ...setup, seed: done.seed + 1 };
      const slice = await this.ask((lab) => lab.dealMany(source, from, purpose, seeds));
      if (slice.fault) return slice;
      done = { seed: slice.seed, warning: done.warning ?? slice.warning };
      await afterSlice?.();
    }
    return done;
  }

  private enqueue<T>(
    signal: AbortSignal | undefined,
    job: () => Promise<T>,
  ): Promise<T | undefined> {
    const result = this.queue.then(async () => {
      const value = signal?.aborted ? undefined : await job();
      return signal?.aborted ? undefined : value;
    });
    this.queue = result;
    return result;
  }

  /** Loading the worker is not timed. */
  private async ask<T>(
    job: (lab: Remote<Lab>) => Promise<T>,
    patienceMs = PATIENCE_MS,
  ): Promise<T> {
    await this.expert.run((lab) => lab.load());
    return this.expert.run(job, { patienceMs });
  }
}
