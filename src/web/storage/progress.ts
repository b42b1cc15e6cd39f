import { readAll, write } from "./store.ts";

/** Remembers that an exercise was passed. Keys start with their kind, as in `ending:KRKAABB`. */
export async function markSolved(key: string): Promise<void> {
  await write({ solved: [{ id: key, json: JSON.stringify({ version: 1, solvedAt: Date.now() }) }] });
}

export async function solvedKeys(): Promise<Set<string>> {
  return new Set((await readAll("solved")).map(({ id }) => id));
}
