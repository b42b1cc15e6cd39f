import { getTable } from "../storage/tables.ts";

/** Those of the endings' files that the browser has kept. */
export async function storedFiles(endings: readonly string[]): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const ending of endings) {
    const file = await getTable(ending);
    if (file) files.set(ending, file);
  }
  return files;
}
