import type { Protocol, Script, Setup } from "@core/workshop";
import { computed, effect, signal } from "@preact/signals";
import { Store as GameStore } from "../shell/store";
import { examples, scriptOf } from "./examples";
import type { Outcome } from "./sandbox/lab.worker";
import { Runner } from "./sandbox/runner";

/** A pause in typing. */
const SETTLE_MS = 200;

/** The library of scripts, with a preview that is kept in step with the draft. */
export class Store extends GameStore<Protocol> {
  readonly catalogue = this.core.call("getCatalogue", {});
  /** Of the latest run. */
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** The latest stack that passed, which stays in view while the script is broken. */
  readonly lastGood = signal<Outcome["preview"]>(undefined);
  readonly running = signal(true);
  /** Reports have a worker of their own, so that the preview never waits for one. */
  readonly surveyor = new Runner();
  private readonly previewer = new Runner();

  override async open(): Promise<this> {
    await super.open();
    this.offerExample();
    this.followDraft();
    return this;
  }

  get draft(): Script {
    return this.now.value.draft;
  }

  setUp(change: Partial<Setup>): string | undefined {
    return this.send("setUp", { setup: { ...this.draft.setup, ...change } });
  }

  /** Runs the draft now, whether or not the preview has caught up. */
  run(): Promise<Outcome | undefined> {
    return this.previewer.preview(this.draft.source, this.draft.setup);
  }

  /** A library with nothing in it starts on the first example. */
  protected override show(cause: this["now"]["value"]["cause"], events: unknown[]): void {
    super.show(cause, events);
    if (cause === "load") this.offerExample();
  }

  private offerExample(): void {
    const { draft, isEdited } = this.now.peek();
    if (isEdited || draft.source !== "") return;
    this.send(
      "open",
      { script: scriptOf(examples[0], this.catalogue.usualSetup) },
      { quiet: true },
    );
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
