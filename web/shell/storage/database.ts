import { type DBSchema, type IDBPDatabase, openDB } from "idb";

type RevisionKey = [record: string, revision: number];

interface SavesSchema extends DBSchema {
  /** The saves. Null means that there is no save, which release dfd3420 wrote to undo an import. */
  saves: { key: RevisionKey; value: string | null };
  /** Saves that could not be read. Only the player removes them. */
  damaged: { key: RevisionKey; value: string | null };
}

type Database = IDBPDatabase<SavesSchema>;

let connection: Promise<Database> | undefined;

function openDatabase(): Promise<Database> {
  return openDB<SavesSchema>("gridbox", 1, {
    upgrade(created) {
      created.createObjectStore("saves");
      created.createObjectStore("damaged");
    },
  });
}

/**
 * Runs `work` with the database. Browsers may close a background tab's connection, so if it is
 * closed, this reconnects and tries once more.
 */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  for (let isFirstTry = true; ; isFirstTry = false) {
    connection ??= openDatabase();
    const used = connection;
    let database: Database | undefined;
    try {
      database = await used;
      return await work(database);
    } catch (error) {
      const isClosed =
        error instanceof DOMException && /^(InvalidState|Unknown)Error$/.test(error.name);
      if ((isClosed || !database) && connection === used) connection = undefined;
      if (!isClosed || !isFirstTry) throw error;
    }
  }
}
