import { Records } from "./records.ts";

const solved = new Records<{ version: 1; solvedAt: number }>("solved", 1);

/** Remembers that an exercise was passed. Keys start with their kind, as in `ending:KRKAABB`. */
export async function markSolved(key: string): Promise<void> {
  await solved.put(key, { version: 1, solvedAt: Date.now() });
}

export async function solvedKeys(): Promise<Set<string>> {
  return new Set((await solved.all()).keys());
}
