import type { CheckedRecord, Protocol } from "@core/saves";
import wasmUrl from "@wasm/saves.wasm?url";
import { isoDateOf, today } from "../calendar";
import { Core, encode, messageOf, Refusal, tryRequest } from "../core";
import { download } from "../files";
import { notify } from "../notices";
import { catchUpSaves, flushSaves } from "../storage/autosave";
import { withDatabase } from "../storage/database";
import { preferencesRecord, restorePreferences, SHELL_RECORD } from "../storage/preferences";
import { GAP, rangeOf, readAfter } from "../storage/revisions";

export type SavesCore = Core<Protocol>;

/** The text of each save, by record name. Null means that there is no save. */
type SaveTexts = Record<string, string | null>;

/**
 * The saves that the last import replaced, kept for undo. After an undo, it holds the imported
 * ones.
 */
export interface ImportUndo {
  isUndone: boolean;
  texts: SaveTexts;
}

/** The undo data is stored with the saves, under a name that no game uses. */
const REPLACED_KEY: [string, number] = ["(replaced)", 0];

/** A save in this browser. `checked` is null if it is from a later release. */
export interface LocalSave {
  text: string;
  checked: CheckedRecord | null;
}

export function startSavesCore(): Promise<SavesCore> {
  return Core.start(wasmUrl);
}

/** Returns the newest undamaged one of a record's revisions, which are given oldest first. */
function newestReadable(
  core: SavesCore,
  texts: (string | null)[],
): LocalSave | "damaged" | undefined {
  for (const text of [...texts].reverse()) {
    if (text === null) return undefined;
    const checked = tryRequest(() => core.call("validateSave", { data: encode(text) }));
    if (!(checked instanceof Refusal)) return { text, checked };
  }
  return texts.length > 0 ? "damaged" : undefined;
}

/** Returns one record's current save, including changes that could not be written to storage. */
export async function localSave(core: SavesCore, record: string): Promise<LocalSave | undefined> {
  const unstored = (await flushSaves()).get(record);
  // If storage is blocked, the player has already been warned.
  const copies = await readAfter(record, 0).catch(() => []);
  const found = newestReadable(
    core,
    unstored ? [unstored] : copies.map(({ text }) => text).reverse(),
  );
  return found === "damaged" ? undefined : found;
}

/** Returns every save that has progress, including changes that could not be written to storage. */
export async function localSaves(core: SavesCore): Promise<Map<string, LocalSave>> {
  const unstored = await flushSaves();
  const copies = new Map<string, (string | null)[]>();
  await withDatabase(async (database) => {
    const { store } = database.transaction("saves");
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    for (const [i, [record]] of keys.entries()) {
      copies.set(record, [...(copies.get(record) ?? []), texts[i] ?? null]);
    }
  }).catch((error) => unstored.size > 0 || Promise.reject(error));
  copies.delete(REPLACED_KEY[0]);
  for (const [record, text] of unstored) copies.set(record, [text]);
  copies.set(SHELL_RECORD, [preferencesRecord()]);

  const present = new Map<string, LocalSave>();
  for (const [record, texts] of copies) {
    const found = newestReadable(core, texts);
    if (found === "damaged") notify(`The save “${record}” is damaged, and cannot be exported.`);
    else if (found && found.checked?.hasProgress !== false) present.set(record, found);
  }
  return present;
}

export async function exportEverything(): Promise<void> {
  try {
    const core = await startSavesCore();
    const records = [...(await localSaves(core)).values()].map(({ text }) => text);
    const { data } = core.call("createBackup", { records });
    download(`gridbox-${isoDateOf(today())}.json`, "application/json", data);
  } catch (error) {
    notify(`The export failed. (${messageOf(error)})`, { lasting: true });
  }
}

export async function loadImportUndo(): Promise<ImportUndo | undefined> {
  const text = await withDatabase((database) => database.get("saves", REPLACED_KEY));
  return text ? JSON.parse(text) : undefined;
}

/**
 * Replaces several saves in one transaction, so either all change or none does. Each gets a
 * revision number past any pending write, so no tab can overwrite it unnoticed.
 */
export async function replaceRecords(
  core: SavesCore,
  texts: SaveTexts,
  isUndone: boolean,
): Promise<void> {
  const unstored = await flushSaves();
  const { [SHELL_RECORD]: settings, ...games } = texts;
  await withDatabase(async (database) => {
    const transaction = database.transaction("saves", "readwrite");
    const { store, done } = transaction;
    const replaced: ImportUndo = {
      isUndone,
      texts: settings ? { [SHELL_RECORD]: preferencesRecord() } : {},
    };
    done.catch(() => undefined);
    try {
      for (const [record, text] of Object.entries(games)) {
        const old = newestReadable(core, await store.getAll(rangeOf(record)));
        const present = old === "damaged" ? undefined : old;
        if (present?.checked === null) {
          throw new Error("a save here is from a later release of Gridbox, so update first");
        }
        replaced.texts[record] = unstored.get(record) ?? present?.text ?? null;
        const newest = await store.openKeyCursor(rangeOf(record), "prev");
        await store.add(text, [record, (newest?.key[1] ?? 0) + GAP]);
      }
      await store.put(JSON.stringify(replaced), REPLACED_KEY);
      await done;
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  });
  if (settings) restorePreferences(settings);
  await catchUpSaves();
}
