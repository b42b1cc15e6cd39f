import { openDB } from "idb";
import { migrate } from "./migration.ts";
import { DATABASE_NAME, type Database, MIGRATIONS, OLD_STORES, type Schema } from "./schema.ts";

let opened: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const connection = await openDB<Schema>(DATABASE_NAME, MIGRATIONS.length, {
    upgrade(database, oldVersion): void {
      for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(database);
    },
    // A later release in another tab cannot upgrade the database until every connection has closed.
    blocking(): void {
      connection.close();
      opened = undefined;
    },
    terminated(): void {
      opened = undefined;
    },
  });
  const old = connection.transaction(OLD_STORES);
  const left = await Promise.all(OLD_STORES.map((name) => old.objectStore(name).getAllKeys(null, 1)));
  if (left.flat().length > 0) await migrate(connection);
  return connection;
}

/** The shared connection, once any migration is done. Rejects if the browser refuses storage, and tries again on the next call. */
export function database(): Promise<Database> {
  opened ??= open().catch((error: unknown) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

/** An id that no other tab or device will choose. `randomUUID` is missing on plain HTTP hosts. */
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36).padStart(7, "0")).join("");
}
