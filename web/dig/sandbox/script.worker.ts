import type { HookResult, RoundReplay } from "@core/custom";
import type {
  BalanceReport,
  DealPurpose,
  Move,
  Protocol,
  ScriptError,
  ScriptSetup,
  SkillReport,
  StackPreview,
} from "@core/lab";
import labUrl from "@wasm/lab.wasm?url";
import { expose } from "comlink";
import { Core } from "../../shell/core";
import type { ScriptDeclarations } from "./inside/types";
import { Sandbox } from "./sandbox";
import { ScriptRun } from "./script-run";

/** A job over many seeds returns after this long, so that the page can show progress or stop it. */
const BATCH_MS = 200;

// QuickJS gets the time zone from this function. Scripts must run alike on every device.
Date.prototype.getTimezoneOffset = (): number => 0;

/** What a script printed, and the error that stopped it, if there was one. */
export interface ScriptOutput {
  error?: ScriptError;
  log: string[];
}

/** The result of running a script once, for the workshop's editor. */
export interface PreviewResult extends ScriptOutput {
  /** The name of the script's mode, or else of its last hide method. */
  name?: string;
  isMode?: boolean;
  preview?: StackPreview;
  warning?: string;
  /** The parameters that the script read, but that have no value. */
  missingParams?: string[];
}

/** What a script did while a saved round was dealt and played again. */
export interface ReplayResult extends ScriptOutput {
  declared: ScriptDeclarations;
  deal: HookResult[];
  /** There is one list for each saved move. */
  moves: HookResult[][];
}

/** What a script's hooks did in one move. */
export interface MoveResult extends ScriptOutput {
  results: HookResult[];
}

/** The last seed that a job over many seeds has reached, and the first problem that it met. */
export interface BatchResult {
  seed: number;
  error?: ScriptError;
  warning?: { seed: number; message: string };
}

/** The worker that runs players' scripts in the sandbox, beside its own instance of the core. */
class ScriptWorker {
  private parts: { core: Core<Protocol>; sandbox: Sandbox } | undefined;
  private latestRun: ScriptRun | undefined;

  async load(): Promise<void> {
    if (this.parts) return;
    const [core, sandbox] = await Promise.all([Core.start<Protocol>(labUrl), Sandbox.load()]);
    this.parts = { core, sandbox };
  }

  async preview(source: string, setup: ScriptSetup): Promise<PreviewResult> {
    const run = this.startRun(source, setup);
    await run.deal("play");
    const { error, warning, log, missingParams, declared } = run;
    if (error) return { error, log, missingParams };
    const preview = this.loaded.core.call("getPreview", {});
    const isMode = declared.mode !== null;
    const name = isMode ? preview.modeName : declared.methods.at(-1);
    return { name, isMode, preview, warning, log, missingParams };
  }

  async replay(source: string, setup: ScriptSetup, replay: RoundReplay): Promise<ReplayResult> {
    const run = this.startRun(source, { ...setup, seed: replay.seed });
    const deal = await run.deal("play");
    const moves = replay.moves.map((move) => run.play(move));
    return { declared: run.declared, deal, moves, error: run.error, log: run.log };
  }

  /** Makes a new move in a round. If the worker last ran something else, it replays the round first. */
  async play(
    source: string,
    setup: ScriptSetup,
    replay: RoundReplay,
    move: Move,
  ): Promise<MoveResult> {
    const wanted = [source, { ...setup, seed: replay.seed }, replay.moves];
    const last = this.latestRun;
    const latest = last && !last.error && [last.source, last.setup, last.moves];
    if (JSON.stringify(latest) !== JSON.stringify(wanted)) await this.replay(source, setup, replay);
    const run = this.latestRun;
    return { results: run?.play(move) ?? [], error: run?.error, log: run?.log ?? [] };
  }

  resetReports(): void {
    this.loaded.core.call("resetReports", {});
  }

  /** Deals a stack for each seed from `setup.seed` on, until it reaches `last` or its time is up. */
  async dealBatch(
    source: string,
    setup: ScriptSetup,
    purpose: DealPurpose,
    last: number,
  ): Promise<BatchResult> {
    const until = performance.now() + BATCH_MS;
    let warning: BatchResult["warning"];
    for (let seed = setup.seed; ; seed++) {
      const run = this.startRun(source, { ...setup, seed });
      this.latestRun = undefined; // A report's round cannot be played on.
      await run.deal(purpose);
      const { error, warning: message } = run;
      if (message) warning ??= { seed, message };
      if (error || seed === last || performance.now() > until) return { seed, error, warning };
    }
  }

  balanceReport(): BalanceReport {
    return this.loaded.core.call("getBalanceReport", {});
  }

  skillReport(): SkillReport {
    return this.loaded.core.call("getSkillReport", {});
  }

  seemsUnwinnable(): boolean {
    return this.loaded.core.call("seemsUnwinnable", {});
  }

  builtInReport(method: string, setup: ScriptSetup): BalanceReport {
    return this.loaded.core.call("getBuiltInReport", { method, setup });
  }

  private startRun(source: string, setup: ScriptSetup): ScriptRun {
    this.latestRun = new ScriptRun(this.loaded.core, this.loaded.sandbox, source, setup);
    return this.latestRun;
  }

  private get loaded(): NonNullable<ScriptWorker["parts"]> {
    if (!this.parts) throw new Error("the script worker has not been loaded");
    return this.parts;
  }
}

export type { ScriptWorker };

expose(new ScriptWorker());
