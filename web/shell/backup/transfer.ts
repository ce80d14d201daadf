import type { CheckedRecord, Protocol } from "@core/saves";
import wasmUrl from "@wasm/saves.wasm?url";
import { isoDateOf, today } from "../calendar";
import { attempt, Core, encode, messageOf, Refusal } from "../core";
import { download } from "../files";
import { notify } from "../notices";
import { catchUpSaves, flushSaves } from "../storage/autosave";
import { withDatabase } from "../storage/database";
import { preferencesRecord, restorePreferences, SHELL_RECORD } from "../storage/preferences";
import { GAP, rangeOf, readAfter } from "../storage/revisions";

export type SavesCore = Core<Protocol>;

/** Texts by record. Null stands for no record. */
type Texts = Record<string, string | null>;

/** What the last import replaced, or after an undo, what that replaced. */
export interface Replaced {
  isUndone: boolean;
  texts: Texts;
}

/** It lies among the saves, under a name that no game has. */
const REPLACED_KEY: [string, number] = ["(replaced)", 0];

/** A record in this browser. Only a later release could check it, if `checked` is null. */
export interface Present {
  text: string;
  checked: CheckedRecord | null;
}

export function startSavesCore(): Promise<SavesCore> {
  return Core.start(wasmUrl);
}

/** Of a record's copies, the oldest first, the one that its game would open. */
function newestSound(core: SavesCore, texts: (string | null)[]): Present | "damaged" | undefined {
  for (const text of [...texts].reverse()) {
    if (text === null) return undefined;
    const checked = attempt(() => core.call("inspect", { data: encode(text) }));
    if (!(checked instanceof Refusal)) return { text, checked };
  }
  return texts.length > 0 ? "damaged" : undefined;
}

/** One record, even if storage has failed to take it. */
export async function presentRecord(core: SavesCore, record: string): Promise<Present | undefined> {
  const unstored = (await flushSaves()).get(record);
  // Where storage is blocked, the player has been told so already.
  const copies = await readAfter(record, 0).catch(() => []);
  const found = newestSound(core, unstored ? [unstored] : copies.map(({ text }) => text).reverse());
  return found === "damaged" ? undefined : found;
}

/** Every record that holds progress, even if storage has failed to take it. */
export async function presentRecords(core: SavesCore): Promise<Map<string, Present>> {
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

  const present = new Map<string, Present>();
  for (const [record, texts] of copies) {
    const found = newestSound(core, texts);
    if (found === "damaged") notify(`The save “${record}” is damaged, and cannot be exported.`);
    else if (found && found.checked?.hasProgress !== false) present.set(record, found);
  }
  return present;
}

export async function exportEverything(): Promise<void> {
  try {
    const core = await startSavesCore();
    const records = [...(await presentRecords(core)).values()].map(({ text }) => text);
    const { data } = core.call("pack", { records });
    download(`gridbox-${isoDateOf(today())}.json`, "application/json", data);
  } catch (error) {
    notify(`The export failed. (${messageOf(error)})`, { lasting: true });
  }
}

export async function lastReplaced(): Promise<Replaced | undefined> {
  const text = await withDatabase((database) => database.get("saves", REPLACED_KEY));
  return text ? JSON.parse(text) : undefined;
}

/**
 * Makes each text the newest revision of its record: all of them, or on any failure none. It takes
 * over from each record's writer, so no write that is under way can land on top.
 */
export async function replaceRecords(
  core: SavesCore,
  texts: Texts,
  isUndone: boolean,
): Promise<void> {
  const unstored = await flushSaves();
  const { [SHELL_RECORD]: settings, ...games } = texts;
  await withDatabase(async (database) => {
    const transaction = database.transaction("saves", "readwrite");
    const { store, done } = transaction;
    const replaced: Replaced = {
      isUndone,
      texts: settings ? { [SHELL_RECORD]: preferencesRecord() } : {},
    };
    done.catch(() => undefined);
    try {
      for (const [record, text] of Object.entries(games)) {
        const old = newestSound(core, await store.getAll(rangeOf(record)));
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
