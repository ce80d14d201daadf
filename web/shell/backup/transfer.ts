// Reads all the saves from storage, and writes the result of a merge back.
import type { CheckedRecord, MergeReport } from "@core/saves";
import { signal } from "@preact/signals";
import { isoDateOf, today } from "../calendar";
import { encode, Refusal, tryRequest } from "../core";
import { download } from "../files";
import { messageOf, t } from "../messages";
import { notify } from "../notices";
import { catchUpSaves, flushSaves } from "../storage/autosave";
import { withDatabase } from "../storage/database";
import { preferencesRecord, restorePreferences, SHELL_RECORD } from "../storage/preferences";
import { GAP, type Revision, readAfter, readEveryRecord } from "../storage/revisions";
import { type SavesCore, startSavesCore } from "./saves-core";

/** The text of each save, by record name. */
export type SaveTexts = Record<string, string>;

/** Merges a backup or a link into the given saves. It throws a `Refusal` if that cannot be done. */
export type Merge = (records: SaveTexts) => MergeReport;

/** What a record's revisions hold. */
interface LocalSave {
  /** The newest revision that is not damaged. */
  text?: string;
  hasProgress?: boolean;
  /** The damaged revisions that are newer than that. */
  damaged: Revision[];
}

/** Counts the merges that this tab has stored, so that a page which shows the saves can follow. */
export const mergeCount = signal(0);

/** `revisions` must be sorted with the newest first. A later release's save counts as progress. */
function readRevisions(core: SavesCore, revisions: Revision[]): LocalSave {
  const damaged: Revision[] = [];
  for (const revision of revisions) {
    const { text } = revision;
    if (text === null) break;
    const checked: CheckedRecord | null | Refusal = tryRequest(() =>
      core.call("validateSave", { data: encode(text) }),
    );
    if (checked instanceof Refusal) damaged.push(revision);
    else return { text, hasProgress: checked?.hasProgress ?? true, damaged };
  }
  return { damaged };
}

/** `unstored` holds the games' changes that could not be written to storage. */
function readRecords(
  core: SavesCore,
  stored: Map<string, Revision[]>,
  unstored: Map<string, string>,
): Map<string, LocalSave> {
  const all = new Map(stored);
  for (const [record, text] of unstored) all.set(record, [{ number: 0, text }]);
  return new Map([...all].map(([record, revisions]) => [record, readRevisions(core, revisions)]));
}

function textsOf(saves: Map<string, LocalSave>, { withBlank = false } = {}): SaveTexts {
  return Object.fromEntries(
    [...saves].flatMap(([record, { text, hasProgress }]) =>
      text && (hasProgress || withBlank) ? [[record, text]] : [],
    ),
  );
}

async function loadRecords(core: SavesCore, only?: string[]): Promise<Map<string, LocalSave>> {
  const unstored = await flushSaves();
  const read = only
    ? Promise.all(only.map(async (name) => [name, await readAfter(name, 0)] as const))
    : withDatabase((database) => readEveryRecord(database.transaction("saves").store));
  // If storage is blocked, the player has already been warned.
  const stored = await read.catch((error) =>
    only || unstored.size > 0 ? [] : Promise.reject(error),
  );
  const wanted = [...unstored].filter(([record]) => only?.includes(record) ?? true);
  return readRecords(core, new Map(stored), new Map(wanted));
}

/** Returns every game's save that has progress, including changes that could not be stored. */
export async function localSaves(core: SavesCore): Promise<SaveTexts> {
  return textsOf(await loadRecords(core));
}

/** Returns the saves of some records, even if they have no progress. */
export async function savesOf(core: SavesCore, records: string[]): Promise<SaveTexts> {
  return textsOf(await loadRecords(core, records), { withBlank: true });
}

export async function exportEverything(): Promise<void> {
  try {
    const core = await startSavesCore();
    const saves = await loadRecords(core);
    for (const [record, { text, damaged }] of saves) {
      if (!text && damaged.length > 0) notify(t("saves.export.leftOut", { name: record }));
    }
    const records = { ...textsOf(saves), [SHELL_RECORD]: preferencesRecord() };
    const { data } = core.call("createBackup", { records });
    download(`gridbox-${isoDateOf(today())}.json`, "application/json", data);
  } catch (error) {
    notify(t("common.export.failed", { detail: messageOf(error) }), { lasting: true });
  }
}

/** A device takes a backup's settings only if nothing has been played on it. */
export function runMerge(merge: Merge, saves: SaveTexts): MergeReport {
  const isUnplayed = Object.keys(saves).length === 0;
  return merge(isUnplayed ? saves : { ...saves, [SHELL_RECORD]: preferencesRecord() });
}

/**
 * Reads the saves, merges, and writes them in one transaction. So either all change or none does,
 * and nothing that another tab saves meanwhile is lost. Each gets a revision number past any pending
 * write, so no tab can overwrite it unnoticed.
 */
export async function mergeIntoStorage(core: SavesCore, merge: Merge): Promise<MergeReport> {
  const unstored = await flushSaves();
  const report = await withDatabase(async (database) => {
    const transaction = database.transaction(["saves", "damaged"], "readwrite");
    const store = transaction.objectStore("saves");
    transaction.done.catch(() => undefined);
    try {
      const stored = await readEveryRecord(store);
      const saves = readRecords(core, stored, unstored);
      const merged = runMerge(merge, textsOf(saves));
      for (const [record, text] of Object.entries(merged.changed)) {
        if (record === SHELL_RECORD) continue;
        for (const revision of saves.get(record)?.damaged ?? []) {
          await transaction.objectStore("damaged").put(revision.text, [record, revision.number]);
        }
        await store.add(text, [record, (stored.get(record)?.[0]?.number ?? 0) + GAP]);
      }
      await transaction.done;
      return merged;
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  });
  const settings = report.changed[SHELL_RECORD];
  if (settings) restorePreferences(settings);
  await catchUpSaves();
  mergeCount.value++;
  return report;
}
