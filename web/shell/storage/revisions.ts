/**
 * Each record's saves are numbered revisions in IndexedDB, and the highest number is the save.
 *
 * A record has one writer at a time. A tab becomes the writer by a write that leaves a gap in the
 * numbers, and from then on counts up by one. If another tab or an import takes over, what the old
 * writer still has under way lands in the gap, below the new save, and it learns of that.
 *
 * No write waits for a read. A reload could come between the two, and in WebKit a transaction that a
 * page leaves open blocks the next page.
 */
import { withDatabase } from "./database";

export interface Revision {
  number: number;
  text: string | null;
}

/** A tab has fewer writes than this under way. */
export const GAP = 16;
const COPIES_KEPT = 3;

export function rangeOf(record: string, first = 0, last = Number.POSITIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([record, first], [record, last]);
}

/** The revisions after a number, the newest first. */
export function readAfter(record: string, seen: number): Promise<Revision[]> {
  return withDatabase(async (database) => {
    const { store } = database.transaction("saves");
    const range = rangeOf(record, seen + 1);
    const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, i) => ({ number: key[1], text: texts[i] ?? null })).reverse();
  });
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
    // Filling the gap for a moment makes the whole write fail if a revision lies in it.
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
