import type { Fault, Move, Protocol, Purpose, Setup, Step } from "@core/lab";
import { attempt, type Core, Refusal } from "../../shell/core";
import { advise, locate, type Miss } from "./advice";
import { Faulty } from "./faults";
import type { Answer, Declared } from "./inside/prelude";
import type { Host } from "./inside/types";
import type { Sandbox } from "./sandbox";

const MOST_LOG_LINES = 200;
const LONGEST_LOG_LINE = 500;
const MOST_MISSES = 32;

/** One stack of a script: it carries the core's questions to the sandbox, and the answers back. */
export class Session {
  declared: Declared = { mode: null, methods: [] };
  fault: Fault | undefined;
  warning: string | undefined;
  readonly moves: Move[] = [];
  private readonly misses: Miss[] = [];
  private readonly lines: string[] = [];
  private lineCount = 0;
  private drawn = 0;

  constructor(
    private readonly core: Core<Protocol>,
    private readonly sandbox: Sandbox,
    readonly source: string,
    readonly setup: Setup,
  ) {}

  get log(): string[] {
    const more = this.lineCount - this.lines.length;
    return more > 0 ? [...this.lines, `… and ${more} more`] : this.lines;
  }

  /** The parameters that it read, and that have no value. */
  get missing(): string[] {
    return this.misses.filter(({ owner }) => owner === "params").map(({ name }) => name);
  }

  async deal(purpose: Purpose): Promise<void> {
    try {
      await this.sandbox.open(this.source, this.setup, this.host());
      this.declared = this.sandbox.ask(null);
      this.follow(this.core.call("deal", { setup: this.setup, purpose, ...this.declared }));
    } catch (error) {
      this.fail(error);
    }
  }

  /** Returns the reason if the move is refused. */
  play(move: Move): string | undefined {
    const step = attempt(() => this.core.call("move", move));
    if (step instanceof Refusal) return step.message;
    this.moves.push(move);
    try {
      this.sandbox.renewAllowance();
      this.follow(step);
    } catch (error) {
      this.fail(error);
    }
    return undefined;
  }

  private follow(first: Step): void {
    for (let step = first; ; step = this.core.call("answer", this.sandbox.ask<Answer>(step.ask))) {
      if (step.fault) throw new Faulty(locate(step.fault, this.source));
      this.warning ??= step.warning ?? undefined;
      if (!step.ask) return;
    }
  }

  private fail(error: unknown): void {
    if (!(error instanceof Faulty)) throw error;
    const suggest = (name: string, known: string[]): string | null =>
      this.core.call("suggest", { name, known });
    this.fault = advise(error.fault, this.source, this.misses, suggest);
  }

  private host(): Host {
    return {
      draw: () => {
        const { data } = this.core.call("draw", { seed: this.setup.seed, drawn: this.drawn });
        this.drawn += data.byteLength / Float64Array.BYTES_PER_ELEMENT;
        return data;
      },
      log: (line) => {
        if (++this.lineCount <= MOST_LOG_LINES) this.lines.push(line.slice(0, LONGEST_LOG_LINE));
      },
      miss: (owner, name, known) => {
        if (this.misses.length === MOST_MISSES) return;
        this.misses.push({ owner, name: name.slice(0, 60), known: known.split(" ", 100) });
      },
      affect: (effect) => {
        const news = attempt(() => this.core.call("affect", { effect: JSON.parse(effect) }));
        return JSON.stringify(news instanceof Refusal ? news.message : news);
      },
    };
  }
}
