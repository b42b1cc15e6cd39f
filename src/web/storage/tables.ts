// Endgame tables can be built again, so a failure here loses nothing and is left to the caller to report.
import { database } from "./database.ts";

export interface TableListing {
  name: string;
  /** In bytes. */
  size: number;
}

async function getTable(name: string): Promise<Uint8Array | undefined> {
  try {
    return (await (await database()).get("tables", name))?.bytes;
  } catch {
    return undefined;
  }
}

/** False if storage is full or refused. */
export async function putTable(name: string, bytes: Uint8Array): Promise<boolean> {
  try {
    await (await database()).put("tables", { id: name, bytes });
    return true;
  } catch {
    return false;
  }
}

export async function listTables(): Promise<TableListing[]> {
  try {
    const tables = await (await database()).getAll("tables");
    return tables.map(({ id, bytes }) => ({ name: id, size: bytes.length }));
  } catch {
    return [];
  }
}

export async function deleteTable(name: string): Promise<void> {
  await (await database()).delete("tables", name);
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
