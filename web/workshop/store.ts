import type { Protocol, Script, Setup } from "@core/workshop";
import { batch, computed, effect, signal } from "@preact/signals";
import { pack, unpack } from "../dig/custom/link";
import type { Store as Custom } from "../dig/custom/store";
import type { Outcome } from "../dig/sandbox/lab.worker";
import { Runner } from "../dig/sandbox/runner";
import type { Core } from "../shell/core";
import { Store as GameStore } from "../shell/store";
import { modeExamples, scriptOf } from "./examples";

/** A pause in typing. */
const SETTLE_MS = 200;

/** The library of scripts, with a preview that is kept in step with the draft. */
export class Store extends GameStore<Protocol> {
  readonly catalogue = this.core.call("getCatalogue", {});
  /** Of the latest run. */
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** The latest stack that passed, which stays in view while the script is broken. */
  readonly lastGood = signal<Outcome | undefined>(undefined);
  /** The latest run, with what has happened since in playing its mode. */
  readonly latest = computed((): Outcome | undefined => {
    const [outcome, played] = [this.outcome.value, this.trial.played.value];
    if (!outcome?.isMode || !played) return outcome;
    return { ...outcome, fault: played.fault, log: played.log };
  });
  /** The methods that Balance sets side by side. */
  readonly compared = [signal("Editor/This script"), signal("Built in/normal1")] as const;
  /** The name that the draft's code gave itself when it last ran. */
  private ownName: string | undefined;
  readonly running = signal(true);
  /** Reports have workers of their own, so that the preview never waits for one. */
  readonly surveyor = new Runner();
  readonly student = new Runner();

  /** `trial` plays the draft's mode. It is never opened, so nothing that happens in it is saved. */
  constructor(
    core: Core<Protocol>,
    private readonly previewer: Runner,
    readonly trial: Custom,
  ) {
    super(core, "dig-workshop");
  }

  override async open(): Promise<this> {
    await super.open();
    this.offerExample();
    this.followDraft();
    return this;
  }

  get draft(): Script {
    return this.now.value.draft;
  }

  override link(): string | undefined {
    return pack(super.link());
  }

  override openLink(query: string): void {
    super.openLink(unpack(query));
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
    if (["load", "open", "import", "openLink", "resume"].includes(cause)) this.ownName = undefined;
  }

  private offerExample(): void {
    const { draft, isEdited } = this.now.peek();
    if (isEdited || draft.source !== "") return;
    this.send(
      "open",
      { script: scriptOf(modeExamples[0], this.catalogue.usualSetup) },
      { quiet: true },
    );
  }

  private take(outcome: Outcome): void {
    this.outcome.value = outcome;
    this.running.value = false;
    if (outcome.fault) {
      this.ownName ??= "";
      return;
    }
    this.lastGood.value = outcome;
    // Code that has been pasted over another script must not be saved in that one's place.
    const { name = "" } = outcome;
    if (name && this.ownName !== undefined && name !== this.ownName) this.send("rename", { name });
    this.ownName = name;
    if (!outcome.isMode) return;
    this.trial.restart();
    this.trial.openLink(super.link() ?? "");
  }

  private followDraft(): void {
    const job = computed(() => JSON.stringify([this.draft.source, this.draft.setup]));
    effect(() => {
      const [source, setup]: [string, Setup] = JSON.parse(job.value);
      const stop = new AbortController();
      this.running.value = true;
      const timer = setTimeout(async () => {
        const outcome = await this.previewer.preview(source, setup, stop.signal);
        if (outcome) batch(() => this.take(outcome));
      }, SETTLE_MS);
      return () => {
        clearTimeout(timer);
        stop.abort();
      };
    });
  }
}
