import { findTable } from "../../endgame/store.ts";
import { Tablebase } from "../../endgame/tablebase.ts";
import type { TableProbe } from "../../engine/types.ts";
import { listTables, storedFiles } from "../storage/tables.ts";

/** Storage can keep a caller waiting for as long as another tab blocks it, and the engine must not wait. */
const PATIENCE_MS = 500;

async function readStored(): Promise<Tablebase> {
  const files = await storedFiles((await listTables()).map(({ name }) => name));
  return Tablebase.of(
    [...files.keys()].flatMap((ending) => {
      try {
        return findTable(files, ending) ?? [];
      } catch {
        // The engine plays on without a damaged table, which is built again when a screen needs it.
        return [];
      }
    }),
  );
}

/** For an engine's thread: every table that the app has stored. */
export async function openStoredTables(): Promise<TableProbe> {
  let tables: Tablebase | undefined;
  const reading = readStored().then((stored) => {
    tables = stored;
  });
  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return { probe: (board) => tables?.probe(board) };
}
