import { messageOf, Refusal } from "../core";
import { type Notice, notify } from "../notices";
import { askToPersist } from "./persistence";
import { type Revision, Revisions } from "./revisions";

/** The requests that each core with a record answers. Its text means nothing to the shell. */
export type SaveProtocol = {
  /** A long text comes as the reply's data, and the reply is then null. */
  save: [Record<string, never>, string | null];
  isFromLaterRelease: [{ save: string }, boolean];
};

interface SavingCore {
  call<Type extends keyof SaveProtocol>(
    type: Type,
    fields: SaveProtocol[Type][0],
  ): SaveProtocol[Type][1];
  data(): DataView;
}

const running = new Map<string, Autosave>();

/** Brings storage up to date, and returns the text of each record that it could not take. */
export async function flushSaves(): Promise<Map<string, string>> {
  const unstored = new Map<string, string>();
  for (const [record, autosave] of running) {
    const text = await autosave.flush();
    if (text) unstored.set(record, text);
  }
  return unstored;
}

const exportOffer: Notice["action"] = {
  label: "Export",
  run: () => import("../backup/transfer").then(({ exportEverything }) => exportEverything()),
};

/** Keeps a game and its record in step. Whatever goes wrong here, the game goes on. */
export class Autosave {
  private revisions: Revisions | undefined;
  private latest: Revision = { number: 0, text: "" };
  private failing = false;

  /** `load` throws a `Refusal`, and changes nothing, if the save cannot be read. */
  constructor(
    private readonly core: SavingCore,
    private readonly load: (save: string) => void,
  ) {}

  /** Loads the record into the game, if there is one. */
  async resume(record: string): Promise<void> {
    running.set(record, this);
    try {
      this.revisions = await Revisions.open(record);
      await this.loadAfter(0);
    } catch (error) {
      this.revisions = undefined;
      this.reportFailure(error);
    }
    // Catching up when a tab comes to the front spares the player a move that would not count.
    const catchUp = (): void => {
      if (!document.hidden) this.loadAfter(this.latest.number).catch((e) => this.reportFailure(e));
    };
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", catchUp);
  }

  /** Starts the write at once. A quiet one holds nothing that the player did, so it may lose to another tab unremarked. */
  async write({ quiet = false } = {}): Promise<void> {
    const text = this.text();
    if (!this.revisions || (text === this.latest.text && !this.failing)) return;
    const before = this.latest;
    const revision = { number: before.number + 1, text };
    this.latest = revision;
    try {
      const written = await this.revisions.add(revision);
      this.failing = false;
      if (written) return askToPersist();
      if (!quiet)
        notify("This game has moved on in another tab, so this tab has caught up with it.");
      await this.loadAfter(0);
    } catch (error) {
      // The number is still free, and a later write must not jump over another tab's.
      if (this.latest === revision) this.latest = before;
      this.reportFailure(error);
    }
  }

  /** Returns the game's text if storage will not take it. */
  async flush(): Promise<string | undefined> {
    await this.write({ quiet: true });
    return this.failing ? this.text() : undefined;
  }

  private text(): string {
    return this.core.call("save", {}) ?? new TextDecoder().decode(this.core.data());
  }

  private async loadAfter(number: number): Promise<void> {
    const copies = (await this.revisions?.after(number)) ?? [];
    const [newest] = copies;
    if (!newest) return;
    if (this.core.call("isFromLaterRelease", { save: String(newest.text) })) {
      this.revisions = undefined;
      notify(
        "Your save is from a later release of Gridbox, so it has been left alone and this game will not be saved. Reload to update.",
        { lasting: true },
      );
      return;
    }
    await this.loadFirstReadable(copies, newest.number);
  }

  private async loadFirstReadable(copies: Revision[], number: number): Promise<void> {
    let damage: string | undefined;
    let outcome = "This is a new game.";
    for (const copy of copies) {
      try {
        // After damage the text is left empty, so that the next write is never skipped.
        this.latest = { number, text: damage ? "" : copy.text };
        this.load(copy.text);
        outcome = "This is the save before it.";
        break;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        damage ??= error.message;
        await this.revisions?.setAside(copy);
      }
    }
    if (damage) {
      notify(`Your last save is damaged (${damage}), and has been set aside. ${outcome}`, {
        lasting: true,
      });
    }
  }

  private reportFailure(error: unknown): void {
    if (this.failing) return;
    this.failing = true;
    notify(`This browser is not saving your game, but you can still play. (${messageOf(error)})`, {
      lasting: true,
      action: exportOffer,
    });
  }
}
