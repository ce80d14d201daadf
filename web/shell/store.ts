import { type Signal, signal } from "@preact/signals";
import { onNewDay, today } from "./calendar";
import { type Core, decode, encode, type Phrase, Refusal, randomSeed, tryRequest } from "./core";
import { messageOf, t, textOf } from "./messages";
import { notify } from "./notices";
import { Autosave } from "./storage/autosave";

/** The core's reply to a request that changes a game. */
interface ActionResult {
  events: unknown[];
  setAside: Phrase | null;
  dropped: Phrase | null;
}

/**
 * The requests of `core/host/host.hpp` that the store uses. Every game's protocol includes them.
 */
export type HostProtocol = {
  start: [{ record: string; seed: number; now: number }, unknown];
  load: [{ data: Uint8Array }, "whole" | "fromLaterRelease"];
  save: [Record<string, never>, { data: ArrayBuffer }];
  setDate: [{ today: number }, unknown];
  getView: [{ today: number }, { aside: Phrase[] }];
  getLink: [Record<string, never>, string | null];
  openLink: [{ query: string }, ActionResult];
  resume: [{ index: number }, ActionResult];
  discard: [{ index: number }, ActionResult];
};

/** The names of the requests that change a game. */
export type ChangeRequestName<P extends HostProtocol> = keyof P &
  { [Type in keyof P]: P[Type] extends [object, ActionResult] ? Type : never }[keyof P];

/** The fields of one type of request. */
type RequestFields<P, Type extends keyof P> = P[Type] extends [infer First, ...unknown[]]
  ? First
  : never;

/** The reason why the view changed: a request's name, a load or a refresh. */
type UpdateCause<P extends HostProtocol> = ChangeRequestName<P> | "load" | "getView";
type EventOf<P extends HostProtocol> = P["resume"][1]["events"][number];

/** A game's view, with the request that caused it and the events that the request produced. */
export type Snapshot<P extends HostProtocol> = P["getView"][1] & {
  cause: UpdateCause<P>;
  events: EventOf<P>[];
};

/**
 * The page's handle on one game: it sends requests to the core, holds the latest view, and saves.
 */
export class Store<P extends HostProtocol, Extra = unknown> {
  readonly now: Signal<Snapshot<P> & Extra>;
  readonly autosave: Autosave;
  private readonly host: Core<HostProtocol>;

  /** `extend` computes extra fields for the screen from each view. */
  constructor(
    readonly core: Core<P>,
    private readonly record: string,
    private readonly extend?: (view: P["getView"][1]) => Extra,
  ) {
    this.host = core as unknown as Core<HostProtocol>;
    this.autosave = new Autosave(record, {
      save: () => decode(this.host.call("save", {}).data),
      load: (text) => this.load(text),
    });
    this.start();
    this.now = signal(this.look("load", []));
  }

  /** Loads the saved game, if there is one, and turns on autosave. */
  async open(): Promise<this> {
    await this.autosave.begin();
    // Refresh the view at midnight, when the daily puzzle changes.
    onNewDay(() => this.refresh());
    return this;
  }

  /**
   * Sends an action, updates the view and saves. Returns the reason if the core refuses it. A
   * `quiet` action is not the player's own, so it does not create a save, and losing it causes no
   * warning.
   */
  send<Type extends ChangeRequestName<P>>(
    type: Type,
    fields: RequestFields<P, Type>,
    { quiet = false } = {},
  ): string | undefined {
    this.host.call("setDate", { today: today() });
    const outcome = tryRequest(() => this.core.call(type, fields as never) as ActionResult);
    if (outcome instanceof Refusal) return messageOf(outcome);
    if (!quiet) this.autosave.notePlay();
    this.show(type, outcome.events);
    this.save();
    if (outcome.setAside) this.announceSetAside(textOf(outcome.setAside));
    if (outcome.dropped) notify(t("shell.aside.dropped", { item: textOf(outcome.dropped) }));
    return undefined;
  }

  /** Discards the current state and starts a new one. */
  restart(): void {
    this.load(null);
  }

  /** Fetches the view again, with the current date. */
  refresh(): void {
    this.show("getView", []);
  }

  /**
   * Calls `listener` with each event, before the page is redrawn. Returns a function that
   * unsubscribes.
   */
  onEvent(listener: (event: EventOf<P>, now: Snapshot<P> & Extra) => void): () => void {
    const first = this.now.peek();
    return this.now.subscribe((now) => {
      if (now !== first) for (const event of now.events) listener(event, now);
    });
  }

  /** Returns the query string of a link to the current state, if it can be shared. */
  link(): string | undefined {
    return this.host.call("getLink", {}) ?? undefined;
  }

  openLink(query: string): void {
    const refusal = this.request("openLink", { query });
    if (refusal) notify(t("shell.linkFailed", { reason: refusal }));
  }

  /** Like `send`, but typed for the requests that every game has. */
  request<Type extends ChangeRequestName<HostProtocol>>(
    type: Type,
    fields: HostProtocol[Type][0],
  ): string | undefined {
    return this.send(type as never, fields as never);
  }

  protected show(cause: UpdateCause<P>, events: unknown[]): void {
    this.now.value = this.look(cause, events);
  }

  protected save(): void {
    void this.autosave.write();
  }

  protected announceSetAside(summary: string): void {
    const run = (): void => {
      const index = this.now.peek().aside.map(textOf).indexOf(summary);
      if (index >= 0) this.request("resume", { index });
    };
    notify(t("shell.aside.notice", { item: summary }), {
      action: { label: t("shell.aside.goBack"), run },
    });
  }

  private start(): void {
    this.host.call("start", { record: this.record, seed: randomSeed(), now: Date.now() });
  }

  private load(text: string | null): boolean {
    if (text === null) this.start();
    else if (this.host.call("load", { data: encode(text) }) !== "whole") return false;
    this.show("load", []);
    return true;
  }

  private look(cause: UpdateCause<P>, events: unknown[]): Snapshot<P> & Extra {
    // A run can also end while time passes, with no action from the player.
    this.host.call("setDate", { today: today() });
    const view = this.host.call("getView", { today: today() });
    return { ...view, ...this.extend?.(view), cause, events } as Snapshot<P> & Extra;
  }
}

/** The part of a store that the shared controls use, whatever its game. */
export type AnyStore = Pick<Store<HostProtocol>, "request" | "openLink"> & {
  readonly now: { readonly value: { aside: Phrase[] } };
};
