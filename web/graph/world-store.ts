import type { Protocol as Campaign } from "@core/campaign";
import type { Protocol as Classic, Point, SessionView } from "@core/classic";
import type { Protocol as Frontier } from "@core/frontier";
import type { Phrase } from "../shell/core";
import { type ChangeRequestName, Store } from "../shell/store";
import { openDaily } from "../shell/today/link";
import { playSound } from "./sounds";

/** The view that every mode has. Its types are the same in each mode's module. */
export type WorldView = SessionView & { canUndo: boolean; canRedo: boolean; aside: Phrase[] };

/** The requests that every mode answers. */
type WorldProtocol = Pick<
  Classic,
  Exclude<keyof Classic & keyof Campaign & keyof Frontier, "getView">
> & {
  getView: [Classic["getView"][0], WorldView];
};

/** A longer save, of about 20,000 structs, is too slow to write after every edit. */
const MAX_SAVE_LENGTH_PER_EDIT = 300_000;
/** How much of a frame may be spent on catching up with the clock. */
const CATCH_UP_MS = 12;
/** These inputs only move the camera, so only the pointing hand needs an update. */
const CAMERA_INPUTS = new Set<string>(["panCamera", "resizeViewport", "lookAt"]);
/** The callers of these requests show a refusal themselves. Other refusals go to the message log. */
const OPEN_REQUESTS = new Set<string>(["openLink", "openDaily", "playLevelFile", "playChallenge"]);

/** The store of a mode that has a world. It feeds the world the clock, and saves it regularly. */
export class WorldStore extends Store<WorldProtocol> {
  /** Dispatches "change" whenever the map may need to be painted again. */
  readonly changes = new EventTarget();
  /** The world's tick at the moment it was loaded. */
  loadedTick = 0;
  /** Whether time stands still while a dialog is open. */
  pausesForDialogs = false;
  /** Whether every edit is saved at once, however long the save is. */
  savesEveryEdit = false;
  private screen: Point | undefined;
  private isAway = true;
  private isViewStale = false;
  private hasTimePassed = false;
  private unshownEvents: unknown[] = [];

  override openLink(query: string): void {
    if (new URLSearchParams(query).has("daily")) openDaily(this as never, query);
    else super.openLink(query);
  }

  /** Lets the time up to now pass first, so that a change never applies to the past. */
  override send: Store<WorldProtocol>["send"] = (...request) => {
    this.advance();
    const reason = super.send(...request);
    if (reason !== undefined && !OPEN_REQUESTS.has(request[0])) {
      super.send("logRefusal", { reason });
      playSound("refused");
    }
    return reason;
  };

  /** Sends frequent input, such as pointer movements. The panels and the save are updated later. */
  stream<Type extends ChangeRequestName<WorldProtocol>>(
    type: Type,
    fields: WorldProtocol[Type][0],
  ): void {
    this.showOnMap(this.core.call(type, fields), CAMERA_INPUTS.has(type));
  }

  /** Repaints the map after a change that was sent straight to the core, without saving. */
  showOnMap({ events }: { events: unknown[] }, isCameraOnly = false): void {
    this.unshownEvents.push(...events);
    this.isViewStale ||= !isCameraOnly || this.now.peek().hand !== null;
    this.changes.dispatchEvent(new Event("change"));
  }

  resize(screen: Point): void {
    this.screen = screen;
    this.stream("resizeViewport", screen);
  }

  /** Runs the world towards the present for a few milliseconds. Returns whether it is still behind. */
  advance(): boolean {
    const deadline = performance.now() + CATCH_UP_MS;
    this.isAway ||= this.pausesForDialogs && document.querySelector("dialog[open]") !== null;
    for (;;) {
      const { events } = this.core.call("advanceGameClock", {
        now: Date.now(),
        wasAway: this.isAway,
      });
      const { tick, ticksOwed } = this.core.call("getTime", {});
      this.unshownEvents.push(...events);
      this.isAway = false;
      this.hasTimePassed = true;
      this.isViewStale ||= tick !== this.now.peek().tick;
      if (ticksOwed === 0 || performance.now() > deadline) return ticksOwed > 0;
    }
  }

  /** Saves the world as the player leaves it. Time from now on counts as time away. */
  leave(): void {
    if (!this.isAway) this.advance();
    this.isAway = true;
    this.saveIfTimePassed();
  }

  /** Saves what is not saved at once: the passing of time, the camera and a large world's edits. */
  saveIfTimePassed(): void {
    if (this.hasTimePassed) super.save();
    this.hasTimePassed = false;
  }

  /** Updates the panels if input or time has changed what they show. It is called on every frame. */
  refreshIfStale(): void {
    if (this.isViewStale) this.refresh();
  }

  protected override show(
    cause: ChangeRequestName<WorldProtocol> | "load" | "getView",
    events: unknown[],
  ): void {
    if (cause === "load") this.isAway = true;
    if (cause === "load" && this.screen) this.core.call("resizeViewport", this.screen);
    this.isViewStale = false;
    super.show(cause, [...this.unshownEvents.splice(0), ...events]);
    if (cause === "load") this.loadedTick = this.now.peek().tick;
    if (cause !== "getView") this.changes.dispatchEvent(new Event("change"));
  }

  protected override save(): void {
    // The planner's answer is not the player's work, and saving it could overwrite another window.
    if ((this.now.peek().cause as string) === "answer") return;
    if (this.savesEveryEdit || this.autosave.length <= MAX_SAVE_LENGTH_PER_EDIT) super.save();
  }
}
