import { type Signal, signal } from "@preact/signals";
import wasmUrl from "@wasm/dig.wasm?url";
import { today } from "../shell/calendar";
import { Core, compile, randomSeed, refusalOf } from "../shell/core";
import { Autosave } from "../shell/storage/autosave";
import type { Commands, DigProtocol, Mode, PackedRound, View } from "./protocol";

/** The game after a command. */
export interface Moment extends View {
  cause: keyof Commands;
}

let module: WebAssembly.Module | undefined;

async function startCore(): Promise<Core<DigProtocol>> {
  module ??= await compile(wasmUrl);
  return Core.start(module);
}

/** One mode: its core, its saves, and what the screen shows of it. */
export class Store {
  readonly now: Signal<Moment>;
  /** Why the last command did nothing. */
  readonly refusal = signal<string | undefined>(undefined);
  /** Whether the next tap scans. */
  readonly scanning = signal(false);
  /** The layer that the player has chosen to look at, once the round is over. */
  readonly reviewing = signal<number | undefined>(undefined);

  private readonly autosave: Autosave;

  private constructor(
    private readonly core: Core<DigProtocol>,
    type: "new" | "trial",
    fields: Commands["new" | "trial"],
  ) {
    this.autosave = new Autosave(core, (save) => this.show(this.call("load", { save })));
    this.now = signal(this.call(type, fields));
  }

  static async open(mode: Mode): Promise<Store> {
    const store = new Store(await startCore(), "new", { mode, seed: randomSeed() });
    await store.autosave.resume(`dig-${mode}`);
    void store.autosave.write({ quiet: true });
    return store;
  }

  /** A trial has no record, so nothing that happens in it is saved. */
  static async trial(round: PackedRound): Promise<Store> {
    return new Store(await startCore(), "trial", { round });
  }

  send<Type extends keyof Commands>(type: Type, fields: Commands[Type]): void {
    this.refusal.value = refusalOf(() => this.show(this.call(type, fields)));
    if (!this.refusal.peek()) void this.autosave.write();
  }

  /** Looks at the calendar again. */
  refresh(): void {
    this.now.value = this.call("look", {});
  }

  private show(moment: Moment): void {
    this.scanning.value = false;
    this.reviewing.value = undefined;
    this.now.value = moment;
  }

  private call(type: keyof Commands, fields: Commands[keyof Commands]): Moment {
    return { ...this.core.call(type, { ...fields, today: today() }), cause: type };
  }
}
