import type { Fault, Report } from "@core/lab";
import type { Setup } from "@core/workshop";
import type { Remote } from "comlink";
import { messageOf } from "../../shell/core";
import { Expert, Overtime } from "../../shell/expert";
import { outOfTime } from "./faults";
import type { Lab, Outcome } from "./lab.worker";
import { TIME_LIMIT_MS } from "./limits";

/** QuickJS gets the first chance to stop a script, as it can name the line. */
const PATIENCE_MS = TIME_LIMIT_MS + 400;

const SURVEY_STACKS = 300;
/** A slow script gets fewer stacks. */
const SURVEY_MS = 4000;

/** A script, or the name of a built-in method. */
export type Subject = { source: string; setup: Setup } | { builtIn: string; setup: Setup };

export type Finding = { report: Report; fault?: undefined } | { fault: Fault; seed?: number };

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

  survey(subject: Subject, signal: AbortSignal): Promise<Finding | undefined> {
    const { setup } = subject;
    const find = async (): Promise<Finding | undefined> =>
      "source" in subject
        ? this.surveyScript(subject.source, setup, signal)
        : { report: await this.ask((lab) => lab.surveyBuiltIn(subject.builtIn, setup), 30_000) };
    return this.enqueue(signal, () => find().catch((error) => ({ fault: faultOf(error) })));
  }

  private async surveyScript(
    source: string,
    setup: Setup,
    signal: AbortSignal,
  ): Promise<Finding | undefined> {
    await this.ask((lab) => lab.begin(setup));
    const until = performance.now() + SURVEY_MS;
    for (let done = 0; done === 0 || (done < SURVEY_STACKS && performance.now() < until); ) {
      if (signal.aborted) return undefined;
      const from = { ...setup, seed: done + 1 };
      const { seed, fault } = await this.ask((lab) => lab.survey(source, from, SURVEY_STACKS));
      if (fault) return { fault, seed };
      done = seed;
    }
    return { report: await this.ask((lab) => lab.report()) };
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
