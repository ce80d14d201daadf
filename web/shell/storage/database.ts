import { type DBSchema, type IDBPDatabase, openDB } from "idb";

type Key = [record: string, revision: number];

interface Schema extends DBSchema {
  saves: { key: Key; value: string };
  /** Saves that could not be read. Nothing removes them. */
  damaged: { key: Key; value: string };
}

export type Database = IDBPDatabase<Schema>;

export function openDatabase(): Promise<Database> {
  return openDB<Schema>("gridbox", 1, {
    upgrade(created) {
      created.createObjectStore("saves");
      created.createObjectStore("damaged");
    },
  });
}
