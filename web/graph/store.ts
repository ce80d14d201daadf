import { type Signal, signal } from "@preact/signals";
import wasmUrl from "@wasm/graph.wasm?url";
import { Core, compile, randomSeed, refusalOf } from "../shell/core";
import { Autosave } from "../shell/storage/autosave";
import type {
  Area,
  Commands,
  FrameHeader,
  GraphProtocol,
  LevelSource,
  MinimapHeader,
  Mode,
  View,
} from "./protocol";

/** Commands that come in streams, and change nothing that a save must have at once. */
const STREAMING = new Set<keyof Commands>([
  "press",
  "move",
  "hold",
  "cancel",
  "pan",
  "zoom",
  "resize",
  "lookAt",
  "moveCursor",
  "letGo",
]);

/** Of those, the ones that leave the panels as they are. */
const CAMERA = new Set<keyof Commands>(["pan", "resize", "lookAt"]);

/** A larger world is too slow to save after each edit, and waits for the next regular save. */
const MOST_STRUCTS_SAVED_AT_ONCE = 20_000;

/** How much of a frame may go to catching up. */
const CATCH_UP_MS = 12;

let module: WebAssembly.Module | undefined;

/** Ties one mode's core to the clock and its saves, and holds what the panels show. */
export class Store {
  readonly view: Signal<View>;
  /** Sends "change" when the map may need painting. */
  readonly changes = new EventTarget();
  /** Whether there was a save to load. */
  wasResumed = false;

  private readonly autosave: Autosave;
  private away = true;
  private viewIsStale = false;
  private unsaved = false;

  private constructor(
    private readonly core: Core<GraphProtocol>,
    mode: Mode,
  ) {
    this.autosave = new Autosave(core, (save) => this.load(save));
    core.call("new", { now: Date.now(), mode, seed: randomSeed() });
    this.view = signal(core.call("view", {}));
  }

  static async open(mode: Mode): Promise<Store> {
    module ??= await compile(wasmUrl);
    const store = new Store(await Core.start(module), mode);
    await store.autosave.resume(`graph-${mode}`);
    store.refreshView();
    return store;
  }

  send<Type extends keyof Commands>(type: Type, fields: Commands[Type]): void {
    const streaming = STREAMING.has(type);
    // The time up to now passes under the old network, at the old pace.
    if (!streaming) this.advance();
    this.core.call(type, fields as GraphProtocol[Type][0]);
    this.viewIsStale ||= !CAMERA.has(type);
    if (!streaming) {
      this.refreshView();
      if (this.view.peek().structs <= MOST_STRUCTS_SAVED_AT_ONCE) void this.autosave.write();
    }
    this.onChange();
  }

  /** Returns the reason if the level cannot be opened. */
  openLevel(source: LevelSource): string | undefined {
    return refusalOf(() => {
      this.core.call("openLevel", source);
      this.send("closeQuery", {});
    });
  }

  levels(): GraphProtocol["levels"][1] {
    return this.core.call("levels", {});
  }

  levelFile(): string {
    return this.core.call("levelFile", {});
  }

  /** Brings the world up to the present, or nearer to it. Returns whether ticks are still owed. */
  advance(): boolean {
    const deadline = performance.now() + CATCH_UP_MS;
    let owed = 0;
    do {
      const { tick, ticksOwed } = this.core.call("advance", {
        now: Date.now(),
        wasAway: this.away,
      });
      this.away = false;
      this.unsaved = true;
      this.viewIsStale ||= tick !== this.view.peek().tick;
      owed = ticksOwed;
    } while (owed > 0 && performance.now() < deadline);
    return owed > 0;
  }

  /** The player is going: time from here on counts as time away. */
  leave(): void {
    if (!this.away) this.advance();
    this.away = true;
    this.saveQuietly();
  }

  /** Saves what time and the camera have changed. If another tab is ahead, nothing is lost. */
  saveQuietly(): void {
    if (this.unsaved) void this.autosave.write({ quiet: true });
    this.unsaved = false;
  }

  /** What to paint now. */
  frame(): [FrameHeader, ArrayBuffer] {
    return [this.core.call("frame", {}), this.core.copyData()];
  }

  window(): Area {
    return this.core.call("window", {});
  }

  minimap(): [MinimapHeader, ArrayBuffer] {
    return [this.core.call("minimap", {}), this.core.copyData()];
  }

  /** Brings the panels up to date, if they are not. */
  refreshView(): void {
    if (this.viewIsStale) this.view.value = this.core.call("view", {});
    this.viewIsStale = false;
  }

  private load(save: string): void {
    this.core.call("load", { save });
    this.wasResumed = true;
    this.away = true;
    this.viewIsStale = true;
    this.onChange();
  }

  private onChange(): void {
    this.changes.dispatchEvent(new Event("change"));
  }
}
