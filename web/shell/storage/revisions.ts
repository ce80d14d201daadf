/**
 * Each record's saves are numbered revisions in IndexedDB. The highest number is the current save.
 *
 * Only one tab at a time is a record's writer. A tab becomes the writer with a write that skips
 * `GAP` numbers, and from then on counts up by one. So if another tab or an import takes over, the
 * old writer's pending writes get numbers below the new save, and the old writer detects that.
 *
 * A write never waits for a read. The page could reload between the two, and in WebKit a
 * transaction that is left open blocks the next page.
 */
import { withDatabase } from "./database";

/** One stored version of a record's save. */
export interface Revision {
  number: number;
  text: string | null;
}

/** How many numbers a new writer skips. A tab never has this many writes pending. */
export const GAP = 16;
const COPIES_KEPT = 3;

/** Release dfd3420 kept the saves that its last import replaced under this key. */
export const REPLACED_KEY: [string, number] = ["(replaced)", 0];

function rangeOf(record: string, first = 0, last = Number.POSITIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([record, first], [record, last]);
}

/** Returns a record's revisions with numbers above `seen`, the newest first. */
export function readAfter(record: string, seen: number): Promise<Revision[]> {
  return withDatabase(async (database) => {
    const { store } = database.transaction("saves");
    const range = rangeOf(record, seen + 1);
    const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, i) => ({ number: key[1], text: texts[i] ?? null })).reverse();
  });
}

interface ReadableStore {
  getAllKeys(): Promise<[record: string, revision: number][]>;
  getAll(): Promise<(string | null)[]>;
}

/** Returns the revisions of every record, each list with the newest first. */
export async function readEveryRecord(store: ReadableStore): Promise<Map<string, Revision[]>> {
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const records = new Map<string, Revision[]>();
  for (const [i, [record, number]] of keys.entries()) {
    records.set(record, [{ number, text: texts[i] ?? null }, ...(records.get(record) ?? [])]);
  }
  records.delete(REPLACED_KEY[0]);
  return records;
}

/** Writes the revision that follows `seen`. Resolves to false if someone else has written since. */
export function writeAfter(
  record: string,
  seen: number,
  { number, text }: Revision,
): Promise<boolean> {
  return withDatabase(async (database) => {
    const transaction = database.transaction("saves", "readwrite");
    const { store, done } = transaction;
    const others = store.count(rangeOf(record, seen + 1));
    // Adding and deleting each skipped number makes the transaction fail if one of them is in use.
    const gap = Array.from({ length: number - seen - 1 }, (_, i) => seen + 1 + i);
    const steps = Promise.all([
      store.add(text, [record, number]),
      ...gap.map((unused) => store.add(null, [record, unused])),
      ...gap.map((unused) => store.delete([record, unused])),
      store.delete(rangeOf(record, 0, Math.max(0, seen + 1 - COPIES_KEPT))),
      done,
    ]);
    steps.catch(() => undefined);
    transaction.commit();
    if ((await others) > 0) return false;
    await steps;
    return true;
  });
}

export async function keepAsDamaged(record: string, { number, text }: Revision): Promise<void> {
  await withDatabase((database) => database.put("damaged", text, [record, number]));
}
