import { type Database, openDatabase } from "./database";

export interface Revision {
  number: number;
  text: string;
}

const COPIES_KEPT = 3;

/**
 * One record's saves, as numbered revisions in IndexedDB.
 *
 * A write adds the next number, and so fails if another tab got there first. That needs no read
 * before the write, so it is on its way to the disk before a reload can interrupt it.
 */
export class Revisions {
  private constructor(
    private readonly database: Database,
    private readonly record: string,
  ) {}

  static async open(record: string): Promise<Revisions> {
    return new Revisions(await openDatabase(), record);
  }

  /** The revisions after `number`, newest first. */
  async after(number: number): Promise<Revision[]> {
    const { store } = this.database.transaction("saves");
    const range = this.range(number + 1, Number.POSITIVE_INFINITY);
    const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, i) => ({ number: key[1], text: texts[i] ?? "" })).reverse();
  }

  /** Resolves to false if another tab has reached this revision already. */
  async add({ number, text }: Revision): Promise<boolean> {
    const transaction = this.database.transaction("saves", "readwrite");
    const { store } = transaction;
    const steps = Promise.all([
      store.add(text, [this.record, number]),
      store.count(this.range(number + 1, Number.POSITIVE_INFINITY)),
      store.delete(this.range(Number.NEGATIVE_INFINITY, number - COPIES_KEPT)),
      transaction.done,
    ]);
    transaction.commit();
    try {
      const [, later] = await steps;
      return later === 0;
    } catch (error) {
      if ((await this.after(number - 1)).length > 0) return false;
      throw error;
    }
  }

  async setAside({ number, text }: Revision): Promise<void> {
    await this.database.put("damaged", text, [this.record, number]);
  }

  private range(first: number, last: number): IDBKeyRange {
    return IDBKeyRange.bound([this.record, first], [this.record, last]);
  }
}
