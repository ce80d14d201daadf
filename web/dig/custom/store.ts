import type { Kept, Protocol } from "@core/custom";
import type { Act, Event, Move } from "@core/lab";
import { batch, signal } from "@preact/signals";
import wasmUrl from "@wasm/custom.wasm?url";
import { Core } from "../../shell/core";
import { Store as GameStore } from "../../shell/store";
import type { Played } from "../sandbox/lab.worker";
import type { Runner } from "../sandbox/runner";
import { pack, unpack } from "./link";

/** The player's custom modes, and the round of the first one, which a worker plays. */
export class Store extends GameStore<Protocol> {
  /** After a fault, this still has the match as it last stood. */
  readonly played = signal<Played | undefined>(undefined);
  /** The tool that the next tap aims. */
  readonly armed = signal<Act | undefined>(undefined);
  /** The layer that the player has chosen to look at. */
  readonly peeking = signal<number | undefined>(undefined);
  private readonly listeners = new Set<(event: Event) => void>();
  private shownRound = "";
  private queue = Promise.resolve();

  private constructor(
    core: Core<Protocol>,
    private readonly runner: Runner,
  ) {
    super(core, "dig-custom");
  }

  static async start(runner: Runner): Promise<Store> {
    return new Store(await Core.start(wasmUrl), runner);
  }

  get mode(): Kept | undefined {
    return this.now.value.modes[0];
  }

  /** Changes whenever the round in play does. */
  get round(): string {
    return JSON.stringify([this.mode?.script, this.mode?.replay]);
  }

  override link(): string | undefined {
    return pack(super.link());
  }

  override openLink(query: string): void {
    super.openLink(unpack(query));
  }

  /** Calls `listener` with what each move does, before it is drawn. Returns the way to stop. */
  readonly onMoveEvent = (listener: (event: Event) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Has the saved round played again, unless it is the one on show. */
  catchUp(): void {
    this.enqueue(async (mode, round) => {
      if (round === this.shownRound) return;
      const played = await this.runner.play(mode.script, mode.replay);
      if (round !== this.round) return;
      const { name, rules } = played.match ?? mode.title;
      if (name !== mode.title.name || rules !== mode.title.rules)
        this.send("retitle", { name, rules });
      this.showRound(played);
    });
  }

  /** Only a move that the mode has taken is saved. Quick taps wait their turn. */
  move(move: Move): void {
    this.enqueue(async (mode, round) => {
      // A tap that waited behind the last move is dropped, or its refusal would hide the result.
      if (round !== this.shownRound || this.played.peek()?.match?.finish) return;
      const played = await this.runner.play(mode.script, mode.replay, move);
      if (round !== this.round) return;
      const { match, refusal } = played;
      if (!match || refusal)
        return this.showRound({ ...this.played.peek(), fault: undefined, ...played });
      for (const event of match.events) for (const listener of this.listeners) listener(event);
      batch(() => {
        this.send("noteMove", {
          move,
          isOver: match.finish !== null,
          isWon: match.isWon,
          score: match.score,
        });
        this.showRound(played);
      });
    });
  }

  private showRound(played: Played): void {
    this.shownRound = this.round;
    batch(() => {
      this.played.value = played;
      this.armed.value = this.peeking.value = undefined;
    });
  }

  private enqueue(job: (mode: Kept, round: string) => Promise<void>): void {
    this.queue = this.queue.then(() => this.mode && job(this.mode, this.round));
  }
}
