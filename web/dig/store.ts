import type { Protocol, RoundView } from "@core/dig";
import { signal } from "@preact/signals";
import wasmUrl from "@wasm/dig.wasm?url";
import { Core } from "../shell/core";
import { answerQuestions } from "../shell/expert";
import { Store as GameStore } from "../shell/store";
import { Coach } from "./coach/coach";

export type Mode = "normal" | "motherlode" | "prospector";

export type Moment = Store["now"]["value"];

/** The layer in which a lost hunt's lode lies. */
export function missedLode({ aim, ending, layers }: RoundView): number | undefined {
  const layer = layers.findIndex(({ left }) => left?.lootTiles);
  return aim === "hunt" && ending && layer >= 0 ? layer : undefined;
}

/** One mode, and how the player is looking at it. */
export class Store extends GameStore<Protocol> {
  /** Why the last move did nothing. */
  readonly refusal = signal<string | undefined>(undefined);
  /** Whether the next tap scans. */
  readonly scanning = signal(false);
  /** The layer that the player has chosen to look at, once the round is over. */
  readonly peeking = signal<number | undefined>(undefined);
  readonly coach: Coach<RoundView> = new Coach(this);

  static async of(mode: Mode): Promise<Store> {
    const store = new Store(await Core.start(wasmUrl), `dig-${mode}`);
    // After a hint, a tap on the starred tile does what the hint says.
    store.coach.hint.subscribe((hint) => {
      if (hint) store.scanning.value = hint.move.act === "scan";
    });
    // The analyst plays each daily stack too. Its worker starts with the first.
    let isAsking = false;
    store.now.subscribe(({ question }) => {
      if (!question || isAsking) return;
      isAsking = true;
      answerQuestions(store);
    });
    return store;
  }

  /** The round on the board: in a review, as it was. */
  get round(): RoundView {
    return this.coach.past.value ?? this.now.value.round;
  }

  /** The layer that is on the board. */
  get shownLayer(): number {
    const { round } = this;
    return (round.ending ? (this.peeking.value ?? missedLode(round)) : undefined) ?? round.layer;
  }

  override send: GameStore<Protocol>["send"] = (...request) => {
    this.refusal.value = super.send(...request);
    return this.refusal.peek();
  };

  protected override show(cause: Moment["cause"], events: unknown[]): void {
    if (cause !== "look" && cause !== "answer")
      [this.scanning.value, this.peeking.value] = [false, undefined];
    super.show(cause, events);
  }
}
