import { getTable } from "../storage/tables.ts";

/** Tells the engine's threads, in every tab, that a table has been stored or removed. */
export const TABLE_CHANNEL = "qiju.tables";

export function announceTables(): void {
  const channel = new BroadcastChannel(TABLE_CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Those of the endings' files that the browser has kept. */
export async function storedFiles(endings: readonly string[]): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const ending of endings) {
    const file = await getTable(ending);
    if (file) files.set(ending, file);
  }
  return files;
}
