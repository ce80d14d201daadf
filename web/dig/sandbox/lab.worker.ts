import type { Replay } from "@core/custom";
import type {
  Fault,
  MatchView,
  Move,
  Preview,
  Protocol,
  Purpose,
  Report,
  Setup,
  SkillReport,
} from "@core/lab";
import labUrl from "@wasm/lab.wasm?url";
import { expose } from "comlink";
import { Core } from "../../shell/core";
import { Sandbox } from "./sandbox";
import { Session } from "./session";

/** A long job answers this often, so that it can be stopped and its progress shown. */
const SLICE_MS = 200;

/** One run of a script, for the editor. */
export interface Outcome {
  /** Of its mode, or else of its last hide method. */
  name?: string;
  isMode?: boolean;
  preview?: Preview;
  fault?: Fault;
  warning?: string;
  log: string[];
  /** The parameters that it read, and that have no value. */
  missing: string[];
}

/** How a round of a mode stands. */
export interface Played {
  match?: MatchView;
  fault?: Fault;
  /** Why the new move was not made. */
  refusal?: string;
  log: string[];
}

/** How far a run over many seeds got. */
export interface Slice {
  seed: number;
  fault?: Fault;
  warning?: { seed: number; message: string };
}

/** Runs scripts, and has the core deal, play and report on them. */
class Lab {
  private parts: { core: Core<Protocol>; sandbox: Sandbox } | undefined;
  private session: Session | undefined;

  async load(): Promise<void> {
    if (this.parts) return;
    const [core, sandbox] = await Promise.all([Core.start<Protocol>(labUrl), Sandbox.load()]);
    this.parts = { core, sandbox };
  }

  async preview(source: string, setup: Setup): Promise<Outcome> {
    const { fault, warning, log, missing, declared } = await this.deal(source, setup, "play");
    if (fault) return { fault, log, missing };
    const { core } = this.loaded;
    const isMode = declared.mode !== null;
    const name = isMode ? core.call("getMatch", {}).name : declared.methods.at(-1);
    return { name, isMode, preview: core.call("getPreview", {}), warning, log, missing };
  }

  /** Brings a round up to date, which is quick if it is the one last played, and makes a new move. */
  async play(source: string, given: Setup, { seed, moves }: Replay, move?: Move): Promise<Played> {
    const setup = { ...given, seed };
    let session = this.session;
    const wanted = JSON.stringify([source, setup, moves]);
    if (
      !session ||
      session.fault ||
      JSON.stringify([session.source, session.setup, session.moves]) !== wanted
    ) {
      session = await this.deal(source, setup, "play");
      for (const earlier of moves) if (!session.fault) session.play(earlier);
    }
    const refusal = move && !session.fault ? session.play(move) : undefined;
    const { fault, log } = session;
    return fault ? { fault, log } : { match: this.loaded.core.call("getMatch", {}), refusal, log };
  }

  /** Starts a new survey, and a new study. */
  begin(): void {
    this.loaded.core.call("begin", {});
  }

  /** Deals the seeds from `setup.seed` towards `last`. */
  async dealMany(source: string, setup: Setup, purpose: Purpose, last: number): Promise<Slice> {
    const until = performance.now() + SLICE_MS;
    let warning: Slice["warning"];
    for (let seed = setup.seed; ; seed++) {
      const { fault, warning: message } = await this.deal(source, { ...setup, seed }, purpose);
      if (message) warning ??= { seed, message };
      if (fault || seed === last || performance.now() > until) return { seed, fault, warning };
    }
  }

  report(): Report {
    return this.loaded.core.call("getReport", {});
  }

  skill(): SkillReport {
    return this.loaded.core.call("getSkill", {});
  }

  surveyBuiltIn(method: string, setup: Setup): Report {
    return this.loaded.core.call("surveyBuiltIn", { method, setup });
  }

  private async deal(source: string, setup: Setup, purpose: Purpose): Promise<Session> {
    const session = new Session(this.loaded.core, this.loaded.sandbox, source, setup);
    this.session = purpose === "play" ? session : undefined;
    await session.deal(purpose);
    return session;
  }

  private get loaded(): NonNullable<Lab["parts"]> {
    if (!this.parts) throw new Error("the lab has not been loaded");
    return this.parts;
  }
}

export type { Lab };

expose(new Lab());
