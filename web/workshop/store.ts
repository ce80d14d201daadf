import type { Protocol, Script, ScriptSetup } from "@core/workshop";
import { batch, computed, effect, signal } from "@preact/signals";
import { type PlaytestResult, ScriptRunner } from "../dig/sandbox/runner";
import type { PreviewResult } from "../dig/sandbox/script.worker";
import { compressLink, decompressLink } from "../dig/scripted/link";
import type { ScriptedStore } from "../dig/scripted/store";
import type { Core } from "../shell/core";
import { Store as GameStore } from "../shell/store";
import { debounce } from "./debounce";
import { modeExamples, scriptOf } from "./examples";

/** The preview runs once the author has stopped typing for this long. */
const SETTLE_MS = 200;

/**
 * The workshop's store. It holds the saved scripts and the draft, and runs the draft whenever it
 * changes.
 */
export class Store extends GameStore<Protocol> {
  readonly options = this.core.call("getWorkshopOptions", {});
  /** The result of the draft's latest run. */
  readonly outcome = signal<PreviewResult | undefined>(undefined);
  /** The latest run that had no error. It stays on screen while the script is broken. */
  readonly lastGood = signal<PreviewResult | undefined>(undefined);
  /** What a simulated player found in the latest run's mode, once it has finished. */
  private readonly playtest = signal<PlaytestResult | undefined>(undefined);
  /** The latest run, updated with the output and any problem from playing its mode. */
  readonly latest = computed((): PreviewResult | undefined => {
    const [outcome, output] = [this.outcome.value, this.trial.output.value];
    if (!outcome?.isMode) return outcome;
    const { error, warning } = this.playtest.value ?? {};
    return {
      ...outcome,
      error: output?.error ?? error,
      warning: outcome.warning ?? warning,
      log: output?.log ?? outcome.log,
    };
  });
  /** The two hide methods that the balance report compares. */
  readonly compared = [signal("editor"), signal("builtIn/normal1")] as const;
  /** The name that the draft's code gave to its mode or method in the last run. */
  private ownName: string | undefined;
  /** The code that the draft was opened with, if that failed to run and so gave no name. */
  private brokenSource: string | undefined;
  /** Whether the draft has yet to be run or, if it is a mode, to be tried by a simulated player. */
  readonly running = signal(true);
  /** Each report has its own worker, so that the preview never waits for a report. */
  readonly balanceRunner = new ScriptRunner();
  readonly skillRunner = new ScriptRunner();
  private readonly playtestRunner = new ScriptRunner();

  /** `trial` plays the draft's mode. Its `open` is never called, so nothing in it is saved. */
  constructor(
    core: Core<Protocol>,
    private readonly previewer: ScriptRunner,
    readonly trial: ScriptedStore,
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
    return compressLink(this.core, super.link());
  }

  override openLink(query: string): void {
    super.openLink(decompressLink(this.core, query));
  }

  setUp(change: Partial<ScriptSetup>): string | undefined {
    return this.send("changeSetup", { setup: { ...this.draft.setup, ...change } });
  }

  /** Runs the draft at once, without waiting for the preview. */
  run(): Promise<PreviewResult | undefined> {
    return this.previewer.preview(this.draft.source, this.draft.setup);
  }

  /** If the library is empty after loading, this opens the first example. */
  protected override show(cause: this["now"]["value"]["cause"], events: unknown[]): void {
    super.show(cause, events);
    if (cause === "load") this.offerExample();
    if (["load", "loadScript", "importScript", "openLink", "resume"].includes(cause)) {
      this.ownName = undefined;
      this.brokenSource = undefined;
    }
  }

  private offerExample(): void {
    const { draft, isEdited } = this.now.peek();
    if (isEdited || draft.source !== "") return;
    this.send(
      "loadScript",
      { script: scriptOf(modeExamples[0], this.options.usualSetup) },
      { quiet: true },
    );
  }

  private take(outcome: PreviewResult): void {
    this.outcome.value = outcome;
    this.playtest.value = undefined;
    this.running.value = outcome.isMode === true;
    if (outcome.error) {
      this.brokenSource ??= this.draft.source;
      return;
    }
    this.lastGood.value = outcome;
    // The draft follows the name in its code, so that pasted code is not saved over the script that
    // it replaced.
    const { name = "" } = outcome;
    const isNewName =
      this.ownName === undefined
        ? this.brokenSource?.includes(name) === false
        : name !== this.ownName;
    if (name && isNewName) this.send("renameDraft", { name });
    this.ownName = name;
    if (!outcome.isMode) return;
    this.trial.restart();
    this.trial.openLink(super.link() ?? "");
  }

  private followDraft(): void {
    const job = computed(() => JSON.stringify([this.draft.source, this.draft.setup]));
    effect(() => {
      const [source, setup]: [string, ScriptSetup] = JSON.parse(job.value);
      this.running.value = true;
      return debounce(SETTLE_MS, async (signal) => {
        const outcome = await this.previewer.preview(source, setup, signal);
        if (outcome) batch(() => this.take(outcome));
        if (!outcome?.isMode) return;
        const playtest = await this.playtestRunner.playtest({ source, setup }, signal);
        if (!playtest) return;
        this.playtest.value = playtest;
        this.running.value = false;
      });
    });
  }
}
