import wasmUrl from "@wasm/saves.wasm?url";
import { isoDateOf, today } from "../calendar";
import { Core, compile, messageOf } from "../core";
import { download } from "../files";
import { notify } from "../notices";
import { flushSaves } from "../storage/autosave";
import { openDatabase } from "../storage/database";
import { preferencesRecord, restorePreferences, SHELL_RECORD } from "../storage/preferences";

/** A record that its game has checked. */
export interface Checked {
  name: string;
  title: string;
  summary: string;
  text: string;
}

/** The requests that `core/saves/facade.cpp` answers, and their replies. */
type SavesProtocol = {
  /** Adds a record to the backup being made, and says whether it was fit to. */
  pack: [{ save: string }, boolean];
  finish: [Record<string, never>, string];
  unpack: [{ bytes: string }, Checked[]];
  isFromLaterRelease: [{ save: string }, boolean];
};

export type SavesCore = Core<SavesProtocol>;

export async function startSavesCore(): Promise<SavesCore> {
  return Core.start(await compile(wasmUrl));
}

/** Each record's stored texts, the newest first. */
async function storedCopies(): Promise<Map<string, string[]>> {
  const { store } = (await openDatabase()).transaction("saves");
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const copies = new Map<string, string[]>();
  for (const [i, [record]] of keys.entries())
    copies.set(record, [String(texts[i]), ...(copies.get(record) ?? [])]);
  return copies;
}

/** Downloads one file with the newest sound copy of every record, even if storage has failed. */
export async function exportEverything(): Promise<void> {
  try {
    const core = await startSavesCore();
    const unstored = await flushSaves();
    const copies = await storedCopies().catch((error) => {
      if (unstored.size === 0) throw error;
      return new Map<string, string[]>();
    });
    for (const [record, text] of unstored) copies.set(record, [text]);
    copies.set(SHELL_RECORD, [preferencesRecord()]);

    for (const [record, texts] of copies) {
      if (!texts.some((save) => core.call("pack", { save })))
        notify(`The save “${record}” is damaged, and is not in the export.`);
    }
    download(`gridbox-${isoDateOf(today())}.json`, "application/json", core.call("finish", {}));
  } catch (error) {
    notify(`The export failed. (${messageOf(error)})`, { lasting: true });
  }
}

/** Makes each record the newest revision of its name: all of them, or on any failure none. */
export async function importRecords(core: SavesCore, records: Checked[]): Promise<void> {
  await flushSaves();
  const transaction = (await openDatabase()).transaction("saves", "readwrite");
  const { store } = transaction;
  try {
    for (const { name, text } of records.filter((record) => record.name !== SHELL_RECORD)) {
      const newest = await store.openCursor(IDBKeyRange.bound([name], [name, Infinity]), "prev");
      if (newest && core.call("isFromLaterRelease", { save: String(newest.value) })) {
        throw new Error("a save here is from a later release of Gridbox, so update first");
      }
      await store.add(text, [name, (newest?.key[1] ?? 0) + 1]);
    }
    await transaction.done;
  } catch (error) {
    transaction.done.catch(() => undefined);
    if (!transaction.error) transaction.abort();
    throw error;
  }
  const settings = records.find(({ name }) => name === SHELL_RECORD);
  if (settings) restorePreferences(settings.text);
}
