import { computed, signal } from "@preact/signals";
import { Refusal, tryRequest } from "../core";
import { messageOf, t } from "../messages";
import { notify } from "../notices";
import { protectSave } from "./persistence";
import { GAP, keepAsDamaged, type Revision, readAfter, writeAfter } from "./revisions";

export const RETRY_MS = 3000;

/** What autosave needs from a game. */
interface SavableGame {
  save(): string;
  /**
   * Loads a save, or starts a new game for null. Returns false if the save is from a later release,
   * and throws a `Refusal` if it is damaged.
   */
  load(text: string | null): boolean;
}

const running = signal<Autosave[]>([]);

/** The reason why saving is currently failing for any game, or undefined if all is well. */
export const saveFailure = computed(
  () => running.value.find((one) => one.failure.value)?.failure.value,
);

/**
 * Writes all pending saves. Returns the text of each one that could not be written, by record name.
 */
export async function flushSaves(): Promise<Map<string, string>> {
  await Promise.all(running.peek().map((autosave) => autosave.write()));
  const unstored = running
    .peek()
    .filter(({ failure, isStored }) => failure.peek() && !isStored.peek());
  return new Map(unstored.map(({ record, game }) => [record, game.save()]));
}

/** Makes every game in this tab load any newer save that another tab or an import has written. */
export async function catchUpSaves(): Promise<void> {
  await Promise.all(running.peek().map((autosave) => autosave.catchUp()));
}

/**
 * Saves one game after each change, and loads newer saves from other tabs. A storage error never
 * stops the game.
 */
export class Autosave {
  readonly failure = signal<string | undefined>(undefined);
  /** The length of the save that was last read or written. */
  length = 0;
  // How many changes the player has made, and how many of those have been written to storage.
  private readonly played = signal(0);
  private readonly stored = signal(0);
  readonly isStored = computed(() => this.stored.value === this.played.value);

  /** Whether saving is enabled. It is off before `begin`, and if a later release wrote the save. */
  private readonly isOn = signal(false);
  private isWriter = false;
  /** The newest revision that this tab has read or written. */
  private seen = 0;
  /** Counts the saves loaded, so that a write can tell whether its game has been replaced. */
  private loads = 0;
  private lastText: string | null = null;
  private pending: Promise<unknown> = Promise.resolve();
  private writes = 0;
  private retry = 0;

  constructor(
    readonly record: string,
    readonly game: SavableGame,
  ) {}

  get isSaving(): boolean {
    return this.isOn.value && !this.failure.value;
  }

  get hasRecord(): boolean {
    return this.seen > 0;
  }

  async begin(): Promise<void> {
    this.isOn.value = true;
    running.value = [...running.peek(), this];
    await this.catchUp();
  }

  notePlay(): void {
    this.played.value++;
    this.lastText = null;
  }

  /**
   * Saves the game. If this tab is already the record's writer, the write starts at once; otherwise
   * it waits for pending operations. Resolves when all of them are done.
   */
  write(): Promise<unknown> {
    const mayStart = this.isWriter && this.writes < GAP / 2;
    const step = mayStart ? this.store() : this.pending.then(() => this.store());
    this.writes++;
    this.pending = Promise.all([this.pending, step]).then(() => this.writes--);
    return this.pending;
  }

  catchUp(): Promise<unknown> {
    this.pending = this.pending.then(() => this.loadNewer()).catch((error) => this.fail(error));
    return this.pending;
  }

  private async store(): Promise<void> {
    const { record, seen, loads, isWriter } = this;
    const played = this.played.peek();
    if (!this.isOn.peek() || (seen === 0 && played === 0)) return;
    try {
      const text = this.game.save();
      if (text === this.lastText) return;
      this.lastText = text;
      this.length = text.length;
      const number = seen + (isWriter ? 1 : GAP);
      if (isWriter) this.seen = number;
      const isWritten = await writeAfter(record, seen, { number, text });
      if (loads !== this.loads) return;
      if (!isWritten) {
        this.isWriter = false;
        this.seen = Math.min(this.seen, seen);
        return await this.loadNewer();
      }
      this.isWriter ||= !isWriter;
      this.seen = Math.max(this.seen, number);
      this.stored.value = Math.max(this.stored.peek(), played);
      this.failure.value = undefined;
      protectSave(text);
    } catch (error) {
      this.fail(error);
    }
  }

  private async loadNewer(): Promise<void> {
    const { loads } = this;
    const copies = this.isOn.peek() ? await readAfter(this.record, this.seen) : [];
    // If there is nothing to save, no successful write will clear an earlier failure, so clear it
    // here.
    if (this.seen === 0 && this.isStored.peek()) this.failure.value = undefined;
    // While the read was pending, this tab may already have loaded or written these revisions.
    if (loads !== this.loads || (copies[0]?.number ?? 0) <= this.seen) return;

    const hadUnsavedPlay = !this.isStored.peek();
    this.loads++;
    this.isWriter = false;
    this.seen = copies[0]?.number ?? 0;
    const damaged = this.loadFirstReadable(copies);
    this.failure.value = undefined;
    if (!this.isOn.peek()) return;
    this.stored.value = this.played.peek();
    if (hadUnsavedPlay) {
      notify(t("common.storage.otherTab"), { lasting: true });
    }
    for (const copy of damaged) await keepAsDamaged(this.record, copy);
    if (damaged.length > 0) void this.write();
  }

  /** Loads the newest revision that is not damaged. Returns the damaged ones that it skipped. */
  private loadFirstReadable(copies: Revision[]): Revision[] {
    const reasons: string[] = [];
    for (const { text } of copies) {
      const loaded = tryRequest(() => this.game.load(text));
      if (loaded instanceof Refusal) {
        reasons.push(messageOf(loaded));
        continue;
      }
      this.isOn.value = loaded;
      break;
    }
    this.lastText = reasons.length > 0 ? null : (copies[0]?.text ?? null);
    this.length = copies[0]?.text?.length ?? 0;
    const [detail] = reasons;
    if (!this.isOn.peek()) {
      notify(t("common.storage.newerSave"), { lasting: true });
    } else if (detail) {
      const outcome = reasons.length < copies.length ? "earlierOpened" : "newGame";
      notify(t(`common.storage.damaged.${outcome}`, { detail }), { lasting: true });
    }
    return copies.slice(0, reasons.length);
  }

  private fail(error: unknown): void {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    this.failure.value = isFull ? t("common.storage.full") : messageOf(error);
    this.isWriter = false;
    this.lastText = null;
    clearTimeout(this.retry);
    this.retry = setTimeout(() => void this.catchUp().then(() => this.write()), RETRY_MS);
  }
}
