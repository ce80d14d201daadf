import type { Fault, Preview, Protocol, Report, Setup } from "@core/lab";
import labUrl from "@wasm/lab.wasm?url";
import { expose } from "comlink";
import { Core } from "../../shell/core";
import type { Host } from "./prelude";
import { Sandbox } from "./sandbox";

const MOST_LOG_LINES = 200;
const LONGEST_LOG_LINE = 500;
const MOST_MISSES = 16;
/** A survey answers this often, so that it can be stopped and its progress shown. */
const SLICE_MS = 100;

/** One run of a script, for the editor. */
export interface Outcome {
  name?: string;
  preview?: Preview | null;
  fault?: Fault | null;
  log: string[];
  /** The parameters that it read, and that have no value. */
  missing: string[];
}

/** Runs scripts, and has the core judge and survey what they hide. */
class Lab {
  private parts: { core: Core<Protocol>; sandbox: Sandbox } | undefined;

  async load(): Promise<void> {
    if (this.parts) return;
    const [core, sandbox] = await Promise.all([Core.start<Protocol>(labUrl), Sandbox.load()]);
    this.parts = { core, sandbox };
  }

  /** Sets the stack for all that follows, and starts a new survey. */
  begin(setup: Setup): void {
    this.loaded.core.call("begin", { setup });
  }

  async preview(source: string, setup: Setup): Promise<Outcome> {
    const log: string[] = [];
    const missing = new Set<string>();
    let lines = 0;
    this.begin(setup);
    const verdict = await this.tryOut(source, setup, true, {
      log: (line) => ++lines <= MOST_LOG_LINES && log.push(line.slice(0, LONGEST_LOG_LINE)),
      miss: (name) => missing.size < MOST_MISSES && missing.add(name.slice(0, 60)),
    });
    if (lines > log.length) log.push(`… and ${lines - log.length} more`);
    return { ...verdict, log, missing: [...missing] };
  }

  /** Surveys seeds from `setup.seed` towards `last`. Returns the seed that it stopped on. */
  async survey(
    source: string,
    setup: Setup,
    last: number,
  ): Promise<{ seed: number; fault?: Fault | null }> {
    const until = performance.now() + SLICE_MS;
    const deaf = { log: () => undefined, miss: () => undefined };
    for (let seed = setup.seed; ; seed++) {
      const { fault } = await this.tryOut(source, { ...setup, seed }, false, deaf);
      if (fault || seed === last || performance.now() > until) return { seed, fault };
    }
  }

  report(): Report {
    return this.loaded.core.call("getReport", {});
  }

  surveyBuiltIn(method: string, setup: Setup): Report {
    this.begin(setup);
    return this.loaded.core.call("surveyBuiltIn", { method });
  }

  private async tryOut(
    source: string,
    setup: Setup,
    preview: boolean,
    listener: Omit<Host, "draw">,
  ): Promise<Pick<Outcome, "name" | "preview" | "fault">> {
    const { core, sandbox } = this.loaded;
    let drawn = 0;
    const draw = (): ArrayBuffer => {
      const { data } = core.call("draw", { seed: setup.seed, drawn });
      drawn += data.byteLength / Float64Array.BYTES_PER_ELEMENT;
      return data;
    };
    const run = await sandbox.run(source, setup, { ...listener, draw });
    if (run.fault) return run;
    return {
      name: String(run.harvest.name),
      ...core.call("judge", { piles: run.harvest.piles, preview }),
    };
  }

  private get loaded(): NonNullable<Lab["parts"]> {
    if (!this.parts) throw new Error("the lab has not been loaded");
    return this.parts;
  }
}

export type { Lab };

expose(new Lab());
