import type { Act, Protocol, SiteView } from "@core/expedition";
import { signal } from "@preact/signals";
import wasmUrl from "@wasm/expedition.wasm?url";
import { Core } from "../../shell/core";
import { Store as GameStore } from "../../shell/store";
import { Coach } from "../coach/coach";

export type Moment = Store["now"]["value"];

/** What the player has tapped to learn about. */
export type Topic = { hole: number } | { slot: number } | "rule";

/** Expedition, and how the player is looking at it. */
export class Store extends GameStore<Protocol> {
  /** Why the last move did nothing. */
  readonly refusal = signal<string | undefined>(undefined);
  /** What the next tap on a tile does, if it does not dig. */
  readonly armed = signal<Act | undefined>(undefined);
  readonly topic = signal<Topic | undefined>(undefined);
  /** The layer that the player has chosen to look at. */
  readonly peeking = signal<number | undefined>(undefined);
  readonly coach: Coach<SiteView> = new Coach(this);

  static async start(): Promise<Store> {
    const store = new Store(await Core.start(wasmUrl), "dig-expedition");
    // After a hint, a tap on the starred tile does what the hint says.
    store.coach.hint.subscribe((hint) => hint && store.arm(hint.move.act));
    return store;
  }

  /** The site on the board: in a review, as it was. */
  get site(): SiteView {
    return this.coach.past.value ?? this.now.value.site;
  }

  get shownLayer(): number {
    return (this.coach.past.value ? undefined : this.peeking.value) ?? this.site.layer;
  }

  /** Makes `act` the next tap's, if it is done on a tile and is not a dig. */
  arm(act: Act | undefined): void {
    this.lookAway();
    this.armed.value = act === "dig" || act === "climb" || act === "leave" ? undefined : act;
  }

  /** For a button that arms and disarms. It dismisses a hint, which was about another move. */
  toggle(act: Act): void {
    const hinted = this.coach.hint.peek()?.move.act;
    if (hinted === act && this.armed.peek() === act) return;
    this.coach.hint.value = undefined;
    this.arm(this.armed.peek() === act ? undefined : act);
  }

  explain(topic: Topic): void {
    this.coach.hint.value = undefined;
    this.lookAway();
    this.topic.value = topic;
  }

  peek(layer: number): void {
    this.coach.hint.value = undefined;
    this.lookAway();
    if (layer !== this.site.layer) this.peeking.value = layer;
  }

  override send: GameStore<Protocol>["send"] = (...request) => {
    this.refusal.value = super.send(...request);
    return this.refusal.peek();
  };

  protected override show(cause: Moment["cause"], events: unknown[]): void {
    if (cause !== "look") this.lookAway();
    super.show(cause, events);
  }

  private lookAway(): void {
    for (const choice of [this.armed, this.topic, this.peeking, this.refusal])
      choice.value = undefined;
  }
}
