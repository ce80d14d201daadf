import type { HookResult } from "@core/custom";
import type {
  DealPurpose,
  Move,
  NextScriptStep,
  Protocol,
  ScriptError,
  ScriptSetup,
} from "@core/lab";
import { type Core, phraseOf, Refusal, tryRequest } from "../../shell/core";
import { addAdvice, findErrorLine, type UndefinedPropertyRead } from "./error-advice";
import { ScriptFailure } from "./errors";
import type { HostFunctions, ScriptDeclarations } from "./inside/types";
import type { Sandbox } from "./sandbox";

const MOST_LOG_LINES = 200;
const LONGEST_LOG_LINE = 500;
const MOST_MISSING_PROPERTIES = 32;

/** One run of a script, for one stack. It relays hook calls and results between core and sandbox. */
export class ScriptRun {
  declared: ScriptDeclarations = { mode: null, methods: [] };
  error: ScriptError | undefined;
  warning: string | undefined;
  readonly moves: Move[] = [];
  private readonly missing: UndefinedPropertyRead[] = [];
  private readonly lines: string[] = [];
  private lineCount = 0;
  private randomNumbersDrawn = 0;
  private turn = 0;
  /** The effects that the running hook has had so far. */
  private effects: HookResult["effects"] = [];

  constructor(
    private readonly core: Core<Protocol>,
    private readonly sandbox: Sandbox,
    readonly source: string,
    readonly setup: ScriptSetup,
  ) {}

  get log(): string[] {
    const more = this.lineCount - this.lines.length;
    return more > 0 ? [...this.lines, `… and ${more} more`] : this.lines;
  }

  /** The names of the parameters that the script read, but that have no value. */
  get missingParams(): string[] {
    return this.missing.filter(({ owner }) => owner === "params").map(({ name }) => name);
  }

  /** Loads the script and deals its stack. Returns what its hide methods and hooks did. */
  async deal(purpose: DealPurpose): Promise<HookResult[]> {
    try {
      await this.sandbox.open(this.source, this.setup, this.hostFunctions());
      this.declared = this.sandbox.ask(null);
      return this.runHooks(
        this.core.call("dealStack", { setup: this.setup, purpose, ...this.declared }),
      );
    } catch (error) {
      return this.fail(error);
    }
  }

  /** Makes a move, and returns what its hooks did. A move that the rules refuse runs no hook. */
  play(move: Move): HookResult[] {
    if (this.error) return [];
    const step = tryRequest(() => this.core.call("move", move));
    if (step instanceof Refusal) return [];
    this.moves.push(move);
    try {
      this.sandbox.resetLimits();
      return this.runHooks(step);
    } catch (error) {
      return this.fail(error);
    }
  }

  private runHooks(first: NextScriptStep): HookResult[] {
    const results: HookResult[] = [];
    for (let step = first; ; ) {
      if (step.error) throw new ScriptFailure(findErrorLine(step.error, this.source));
      this.warning ??= step.warning ?? undefined;
      if (!step.call) return results;
      this.effects = [];
      // A simulated player's moves all come from one call, and each has the limits to itself.
      if (step.call.delta.game.turn > this.turn) this.sandbox.resetLimits();
      this.turn = step.call.delta.game.turn;
      const returned = this.sandbox.ask<Omit<HookResult, "effects">>(step.call);
      results.push({ ...returned, effects: this.effects });
      // This core has already applied the effects, one by one.
      step = this.core.call("hookResult", { ...returned, effects: [] });
    }
  }

  private fail(error: unknown): [] {
    if (!(error instanceof ScriptFailure)) throw error;
    const suggest = (name: string, known: string[]): string | null =>
      this.core.call("suggestName", { name, known });
    this.error = addAdvice(error.error, this.source, this.missing, suggest);
    return [];
  }

  private hostFunctions(): HostFunctions {
    return {
      randomNumbers: () => {
        const request = { seed: this.setup.seed, drawn: this.randomNumbersDrawn };
        const { data } = this.core.call("getRandomNumbers", request);
        this.randomNumbersDrawn += data.byteLength / Float64Array.BYTES_PER_ELEMENT;
        return data;
      },
      log: (line) => {
        if (++this.lineCount <= MOST_LOG_LINES) this.lines.push(line.slice(0, LONGEST_LOG_LINE));
      },
      reportMissing: (owner, name, known) => {
        if (this.missing.length === MOST_MISSING_PROPERTIES) return;
        this.missing.push({ owner, name: name.slice(0, 60), known: known.split(" ", 100) });
      },
      applyEffect: (json) => {
        const effect = JSON.parse(json);
        const delta = tryRequest(() => this.core.call("applyEffect", { effect }));
        if (delta instanceof Refusal) return JSON.stringify(phraseOf(delta));
        this.effects.push(effect);
        return JSON.stringify(delta);
      },
    };
  }
}
