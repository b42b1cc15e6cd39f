// Moves a library of version 1 into the stores of version 2. Each step stores some rows and deletes their
// originals in one transaction, so it can stop anywhere, and several tabs can be at it at once.

import { filingOf, packGame } from "./pack.ts";
import { type Pager, transact } from "./pager.ts";
import type { Database, Entry, UserRecord } from "./schema.ts";

const STEP = 500;

/** The kind of record that each old store holds. */
export const OLD_KINDS = { reviews: "review", drills: "drill", solved: "solved" } as const;

/** Version 1 kept no time of change, but drills and progress tell when they were last worked on. */
export function recordFromEntry(store: keyof typeof OLD_KINDS, { id, json }: Entry): UserRecord {
  const [, time = "0"] = /"(?:lastReviewMs|solvedAt)":\s*(\d+)/.exec(json) ?? [];
  return { id: `${OLD_KINDS[store]}/${id}`, json, modifiedAt: Number(time) };
}

/** False once nothing is left. */
async function step(pager: Pager): Promise<boolean> {
  const { transaction } = pager;
  for (const name of ["reviews", "drills", "solved"] as const) {
    const entries = await transaction.objectStore(name).getAll(null, STEP);
    for (const entry of entries) {
      pager.send(transaction.objectStore("records").put(recordFromEntry(name, entry)));
      pager.send(transaction.objectStore(name).delete(entry.id));
    }
    if (entries.length > 0) return true;
  }
  const [games, contents] = [transaction.objectStore("games"), transaction.objectStore("contents")];
  const summaries = await games.getAll(null, STEP);
  const rows = await Promise.all(summaries.map(({ id }) => contents.get(id)));
  await Promise.all(summaries.map(({ id }) => pager.get(id)));
  for (const [n, summary] of summaries.entries()) {
    const row = rows[n];
    if (row) await pager.put(packGame(JSON.parse(row.json), filingOf(summary)));
    pager.send(games.delete(summary.id));
    pager.send(contents.delete(summary.id));
  }
  return summaries.length > 0;
}

export async function migrate(connection: Database): Promise<void> {
  try {
    while (await transact(connection, "readwrite", step));
  } catch (error) {
    // The next attempt has a connection of its own.
    connection.close();
    throw error;
  }
}
