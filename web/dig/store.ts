import type { Protocol } from "@core/dig";
import { signal } from "@preact/signals";
import wasmUrl from "@wasm/dig.wasm?url";
import { Core } from "../shell/core";
import { Store as GameStore } from "../shell/store";

export type Mode = "normal" | "motherlode" | "prospector";
export const modes: [Mode, ...Mode[]] = ["normal", "motherlode", "prospector"];

export type Moment = Store["now"]["value"];

/** One mode, and how the player is looking at it. */
export class Store extends GameStore<Protocol> {
  /** Why the last move did nothing. */
  readonly refusal = signal<string | undefined>(undefined);
  /** Whether the next tap scans. */
  readonly scanning = signal(false);
  /** The layer that the player has chosen to look at, once the round is over. */
  readonly reviewing = signal<number | undefined>(undefined);

  static async of(mode: Mode): Promise<Store> {
    return new Store(await Core.start(wasmUrl), `dig-${mode}`);
  }

  override send: GameStore<Protocol>["send"] = (...request) => {
    this.refusal.value = super.send(...request);
    return this.refusal.peek();
  };

  protected override show(cause: Moment["cause"], events: unknown[]): void {
    if (cause !== "look") [this.scanning.value, this.reviewing.value] = [false, undefined];
    super.show(cause, events);
  }
}
