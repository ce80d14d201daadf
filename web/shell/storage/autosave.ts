import { messageOf, Refusal } from "../core";
import { notify } from "../notices";
import { type Revision, Revisions } from "./revisions";

/** What a game's core does for its saves. Their text means nothing to the shell. */
export interface Saveable {
  save(): string;
  /** Throws a `Refusal`, and changes nothing, if the save cannot be read. */
  load(text: string): void;
  isFromLaterRelease(text: string): boolean;
}

/** Keeps a game and its record in step. Whatever goes wrong here, the game goes on. */
export class Autosave {
  private revisions: Revisions | undefined;
  private latest: Revision = { number: 0, text: "" };
  private failing = false;

  constructor(private readonly game: Saveable) {}

  /** Loads the record into the game, if there is one. */
  async resume(record: string): Promise<void> {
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
    const text = this.game.save();
    if (!this.revisions || text === this.latest.text) return;
    this.latest = { number: this.latest.number + 1, text };
    try {
      const written = await this.revisions.add(this.latest);
      this.failing = false;
      if (written) return;
      if (!quiet)
        notify("This game has moved on in another tab, so this tab has caught up with it.");
      await this.loadAfter(0);
    } catch (error) {
      this.reportFailure(error);
    }
  }

  private async loadAfter(number: number): Promise<void> {
    const copies = (await this.revisions?.after(number)) ?? [];
    const [newest] = copies;
    if (!newest) return;
    if (this.game.isFromLaterRelease(String(newest.text))) {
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
        this.game.load(copy.text);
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
    });
  }
}
