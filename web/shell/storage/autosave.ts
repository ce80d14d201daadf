import { computed, signal } from "@preact/signals";
import { attempt, messageOf, Refusal } from "../core";
import { notify } from "../notices";
import { askToPersist } from "./persistence";
import { GAP, keepAsDamaged, type Revision, readAfter, writeAfter } from "./revisions";

export const RETRY_MS = 3000;

interface Game {
  save(): string;
  /** Null starts afresh. Returns false for a later release's save, and throws a `Refusal` for damage. */
  load(text: string | null): boolean;
}

const running = signal<Autosave[]>([]);

/** Why storage is refusing some game's saves, for as long as it is. */
export const saveFailure = computed(
  () => running.value.find((one) => one.failure.value)?.failure.value,
);

/** Brings storage up to date, and returns the text of each record that it could not take. */
export async function flushSaves(): Promise<Map<string, string>> {
  await Promise.all(running.peek().map((autosave) => autosave.write()));
  const unstored = running
    .peek()
    .filter(({ failure, isStored }) => failure.peek() && !isStored.peek());
  return new Map(unstored.map(({ record, game }) => [record, game.save()]));
}

/** Has every game in this tab take up what another tab, or an import, has stored since. */
export async function catchUpSaves(): Promise<void> {
  await Promise.all(running.peek().map((autosave) => autosave.catchUp()));
}

/** Keeps a game and its record in step. Whatever goes wrong here, the game goes on. */
export class Autosave {
  readonly failure = signal<string | undefined>(undefined);
  /** Of the save last read or written. */
  length = 0;
  // How many changes the player has made, and how many of those storage has.
  private readonly played = signal(0);
  private readonly stored = signal(0);
  readonly isStored = computed(() => this.stored.value === this.played.value);

  /** Off before `begin`, and once a later release has written the record. */
  private readonly isOn = signal(false);
  private isWriter = false;
  /** The newest revision that this tab has read or written. */
  private seen = 0;
  /** Counts the saves loaded, so that a write can tell whether its game has been replaced. */
  private loads = 0;
  private lastText: string | null = null;
  private underWay: Promise<unknown> = Promise.resolve();
  private writes = 0;
  private retry = 0;

  constructor(
    readonly record: string,
    readonly game: Game,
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

  /** The writer starts at once. Resolves when all that is under way is done. */
  write(): Promise<unknown> {
    const mayStart = this.isWriter && this.writes < GAP / 2;
    const step = mayStart ? this.store() : this.underWay.then(() => this.store());
    this.writes++;
    this.underWay = Promise.all([this.underWay, step]).then(() => this.writes--);
    return this.underWay;
  }

  catchUp(): Promise<unknown> {
    this.underWay = this.underWay.then(() => this.loadNewer()).catch((error) => this.fail(error));
    return this.underWay;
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
      askToPersist();
    } catch (error) {
      this.fail(error);
    }
  }

  private async loadNewer(): Promise<void> {
    const { loads } = this;
    const copies = this.isOn.peek() ? await readAfter(this.record, this.seen) : [];
    // With nothing to write, no write will come to end a failure.
    if (this.seen === 0 && this.isStored.peek()) this.failure.value = undefined;
    // This tab may have loaded or written them in the meantime.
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
      notify("This game has moved on in another tab, so your last change here was not kept.", {
        lasting: true,
      });
    }
    for (const copy of damaged) await keepAsDamaged(this.record, copy);
    if (damaged.length > 0) void this.write();
  }

  /** Returns the copies that it had to pass over. */
  private loadFirstReadable(copies: Revision[]): Revision[] {
    const reasons: string[] = [];
    for (const { text } of copies) {
      const loaded = attempt(() => this.game.load(text));
      if (loaded instanceof Refusal) {
        reasons.push(loaded.message);
        continue;
      }
      this.isOn.value = loaded;
      break;
    }
    this.lastText = reasons.length > 0 ? null : (copies[0]?.text ?? null);
    this.length = copies[0]?.text?.length ?? 0;
    const outcome = reasons.length < copies.length ? "the save before it" : "a new game";
    const news = !this.isOn.peek()
      ? "Your save is from a later release of Gridbox, so it has been left alone and this game will not be saved. Reload to update."
      : reasons[0] &&
        `Your last save is damaged (${reasons[0]}), and has been set aside. This is ${outcome}.`;
    if (news) notify(news, { lasting: true });
    return copies.slice(0, reasons.length);
  }

  private fail(error: unknown): void {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    this.failure.value = isFull ? "Its storage is full" : messageOf(error).replace(/\.$/, "");
    this.isWriter = false;
    this.lastText = null;
    clearTimeout(this.retry);
    this.retry = setTimeout(() => void this.catchUp().then(() => this.write()), RETRY_MS);
  }
}
