import { computed, effect, type Signal, signal } from "@preact/signals";
import wasmUrl from "@wasm/workshop.wasm?url";
import { Core, compile, refusalOf } from "../shell/core";
import { notify } from "../shell/notices";
import { Autosave } from "../shell/storage/autosave";
import { examples, scriptOf } from "./examples";
import type { Catalogue, Commands, Library, Script, Setup, WorkshopProtocol } from "./protocol";
import type { Outcome } from "./sandbox/lab.worker";
import { Runner } from "./sandbox/runner";

/** A pause in typing. */
const SETTLE_MS = 200;

/** Ties the library to its saves, and keeps a preview in step with the draft. */
export class Store {
  readonly catalogue: Catalogue;
  readonly library: Signal<Library>;
  /** Of the latest run. */
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** The latest stack that passed, which stays in view while the script is broken. */
  readonly lastGood = signal<Outcome["preview"]>(undefined);
  readonly running = signal(true);
  /** Reports have a worker of their own, so that the preview never waits for one. */
  readonly surveyor = new Runner();
  private readonly previewer = new Runner();

  private readonly autosave: Autosave;

  private constructor(private readonly core: Core<WorkshopProtocol>) {
    this.autosave = new Autosave(core, (save) => {
      this.library.value = core.call("load", { save });
    });
    this.catalogue = core.call("catalogue", {});
    const script = scriptOf(examples[0], this.catalogue.usualSetup);
    this.library = signal(core.call("open", { script }));
  }

  static async open(): Promise<Store> {
    const store = new Store(await Core.start(await compile(wasmUrl)));
    await store.autosave.resume("dig-workshop");
    store.followDraft();
    return store;
  }

  get draft(): Script {
    return this.library.value.draft;
  }

  /** Returns the reason if the core refuses. */
  send<Type extends keyof Commands>(type: Type, fields: Commands[Type]): string | undefined {
    return refusalOf(() => {
      const library = this.core.call(type, fields);
      this.library.value = library;
      if (library.keptAs)
        notify(`Your last script had unsaved changes, so it is saved as “${library.keptAs}”.`);
      void this.autosave.write();
    });
  }

  setUp(change: Partial<Setup>): string | undefined {
    return this.send("setUp", { setup: { ...this.draft.setup, ...change } });
  }

  /** Runs the draft now, whether or not the preview has caught up. */
  run(): Promise<Outcome | undefined> {
    return this.previewer.preview(this.draft.source, this.draft.setup);
  }

  text(form: "export" | "link"): string {
    return this.core.call(form, {});
  }

  private followDraft(): void {
    const job = computed(() => JSON.stringify([this.draft.source, this.draft.setup]));
    effect(() => {
      const [source, setup]: [string, Setup] = JSON.parse(job.value);
      const stop = new AbortController();
      this.running.value = true;
      const timer = setTimeout(async () => {
        const outcome = await this.previewer.preview(source, setup, stop.signal);
        if (!outcome) return;
        this.outcome.value = outcome;
        this.lastGood.value = outcome.preview ?? this.lastGood.peek();
        this.running.value = false;
      }, SETTLE_MS);
      return () => {
        clearTimeout(timer);
        stop.abort();
      };
    });
  }
}
