import type { ModeLibraryView, Move, Protocol, SavedModeView } from "@core/custom";
import { batch, signal } from "@preact/signals";
import wasmUrl from "@wasm/custom.wasm?url";
import { Core, phraseOf, Refusal, randomSeed, tryRequest } from "../../shell/core";
import { RoundStore } from "../round/store";
import type { ScriptRunner } from "../sandbox/runner";
import type { ScriptOutput } from "../sandbox/script.worker";
import { compressLink, decompressLink } from "./link";

/**
 * The store of the scripted modes that the player has received. The core plays the round, as in any
 * other mode. This store first runs the script in a worker, and sends along what its hooks did.
 */
export class ScriptedStore extends RoundStore<Protocol> {
  /** The script's console output and error, if any, from the latest deal or move. */
  readonly output = signal<ScriptOutput | undefined>(undefined);
  /** The latest view that had a round. It stays on screen while the next round is dealt. */
  readonly lastRound = signal<ModeLibraryView | undefined>(undefined);
  private queue = Promise.resolve();

  private constructor(
    core: Core<Protocol>,
    private readonly runner: ScriptRunner,
  ) {
    super(core, "dig-custom");
  }

  static async start(runner: ScriptRunner): Promise<ScriptedStore> {
    return new ScriptedStore(await Core.start(wasmUrl), runner);
  }

  get mode(): SavedModeView | undefined {
    return this.now.value.modes[0];
  }

  override get state(): RoundStore<Protocol>["state"] {
    const { round, specials } = this.lastRound.value ?? {};
    return Object.assign({}, super.state, { round, specials });
  }

  /** A text that changes whenever the script, the seed or the moves of the current round do. */
  get roundKey(): string {
    return JSON.stringify([this.mode?.script, this.mode?.replay]);
  }

  override link(): string | undefined {
    return compressLink(this.core, super.link());
  }

  override openLink(query: string): void {
    super.openLink(decompressLink(this.core, query));
  }

  redeal(): void {
    this.send("redeal", { seed: randomSeed() });
  }

  /** Rebuilds the current round from its seed and its moves, unless the core already has it. */
  restoreRound(): void {
    this.enqueue(async (mode, key) => {
      if (this.now.peek().round) return;
      const { declared, deal, moves, ...output } = await this.runner.replay(
        mode.script,
        mode.replay,
      );
      if (key !== this.roundKey) return;
      const restored = tryRequest(() => {
        if (output.error) return;
        this.core.call("restoreDeal", { ...declared, results: deal });
        for (const results of moves) this.core.call("restoreMove", { results });
      });
      if (restored instanceof Refusal) output.error = { message: phraseOf(restored), line: 0 };
      batch(() => {
        this.output.value = output;
        this.lastRound.value = undefined;
        this.refresh();
      });
      if (JSON.stringify(mode) !== JSON.stringify(this.mode)) this.save();
    });
  }

  /** Moves wait in a queue while the script runs. A move on which the script fails is not made. */
  override play(move: Move): void {
    this.enqueue(async (mode, key) => {
      // A tap that was queued behind the round's last move is dropped.
      if (this.now.peek().round?.ending !== null) return;
      const { results, ...output } = await this.runner.play(mode.script, mode.replay, move);
      if (key !== this.roundKey) return;
      this.output.value = output;
      if (output.error) this.clearSelection();
      else this.send("scriptedMove", { ...move, results });
    });
  }

  protected override show(cause: this["now"]["value"]["cause"], events: unknown[]): void {
    super.show(cause, events);
    if (this.now.peek().round) this.lastRound.value = this.now.peek();
  }

  private enqueue(job: (mode: SavedModeView, roundKey: string) => Promise<void>): void {
    this.queue = this.queue.then(() => this.mode && job(this.mode, this.roundKey));
  }
}
