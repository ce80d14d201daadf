import type { Point, Protocol } from "@core/graph";
import wasmUrl from "@wasm/graph.wasm?url";
import { onNewDay } from "../shell/calendar";
import { Core } from "../shell/core";
import { answerQuestions } from "../shell/expert";
import { type Change, Store as GameStore } from "../shell/store";
import { openDaily } from "../shell/today/link";

export type Mode = "classic" | "campaign" | "frontier";
export type View = Store["now"]["value"];

/** More than the core takes, so that it is the core that refuses a large file. */
export const MOST_LEVEL_BYTES = 100_000;

/** A longer save, of about 20,000 structs, is too slow to write after each edit. It waits for the next regular one. */
const MOST_SAVED_AT_ONCE = 300_000;
/** How much of a frame may go to catching up. */
const CATCH_UP_MS = 12;
/** Input that leaves the panels as they are. */
const CAMERA = new Set<Change<Protocol>>(["pan", "resize", "lookAt"]);

/** One mode's world, tied to the clock. */
export class Store extends GameStore<Protocol> {
  /** Sends "change" when the map may need painting. */
  readonly changes = new EventTarget();
  /** The tick at which the world was when it was loaded. */
  loadedTick = 0;
  private screen: Point | undefined;
  private isAway = true;
  private isViewStale = false;
  private hasTimePassed = false;
  private unshownEvents: unknown[] = [];

  private static readonly started = new Map<Mode, Promise<Store>>();

  /** A mode's store starts when it is first wanted. */
  static of(mode: Mode): Promise<Store> {
    const store = Store.started.get(mode) ?? Store.begin(mode);
    Store.started.set(mode, store);
    return store;
  }

  private static async begin(mode: Mode): Promise<Store> {
    const store = await new Store(await Core.start(wasmUrl), `graph-${mode}`).open();
    if (mode !== "classic") answerQuestions(store);
    onNewDay(() => store.show("look", []));
    return store;
  }

  override openLink(query: string): void {
    if (new URLSearchParams(query).has("daily")) openDaily(this, query);
    else super.openLink(query);
  }

  /** The time up to now passes first, under the old network and at the old pace. */
  override send: GameStore<Protocol>["send"] = (...request) => {
    this.advance();
    return super.send(...request);
  };

  /** For input that comes in streams: the panels and the save catch up with it later. */
  stream<Type extends Change<Protocol>>(type: Type, fields: Protocol[Type][0]): void {
    this.unshownEvents.push(...this.core.call(type, fields).events);
    this.isViewStale ||= !CAMERA.has(type);
    this.changes.dispatchEvent(new Event("change"));
  }

  resize(screen: Point): void {
    this.screen = screen;
    this.stream("resize", screen);
  }

  /** Brings the world up to the present, or nearer to it. Returns whether ticks are still owed. */
  advance(): boolean {
    const deadline = performance.now() + CATCH_UP_MS;
    // A run of Frontier must not be lost behind a dialog.
    this.isAway ||= Boolean(this.now.peek().goal?.run && document.querySelector("dialog[open]"));
    for (;;) {
      const { events } = this.core.call("readClock", { now: Date.now(), wasAway: this.isAway });
      const { tick, ticksOwed } = this.core.call("getTime", {});
      this.unshownEvents.push(...events);
      this.isAway = false;
      this.hasTimePassed = true;
      this.isViewStale ||= tick !== this.now.peek().tick;
      if (ticksOwed === 0 || performance.now() > deadline) return ticksOwed > 0;
    }
  }

  /** The player is going: time from here on counts as time away. */
  leave(): void {
    if (!this.isAway) this.advance();
    this.isAway = true;
    this.saveTime();
  }

  /** Saves what time and the camera have changed, and the edits of a large world. */
  saveTime(): void {
    if (this.hasTimePassed) super.save();
    this.hasTimePassed = false;
  }

  override refresh(): void {
    if (this.isViewStale) super.refresh();
  }

  protected override show(cause: View["cause"], events: unknown[]): void {
    if (cause === "load") this.isAway = true;
    if (cause === "load" && this.screen) this.core.call("resize", this.screen);
    this.isViewStale = false;
    super.show(cause, [...this.unshownEvents.splice(0), ...events]);
    if (cause === "load") this.loadedTick = this.now.peek().tick;
    if (cause !== "look") this.changes.dispatchEvent(new Event("change"));
  }

  protected override save(): void {
    const { cause, goal } = this.now.peek();
    // The planner's answer is no work of the player's, and another window may be asking too.
    if (cause === "answer") return;
    if (this.autosave.length <= MOST_SAVED_AT_ONCE || goal?.level) super.save();
  }
}
