import { InputError, refusal } from "../base/errors.ts";
import { solveEnding } from "./builder.ts";
import { Layout } from "./layout.ts";
import {
  afterCaptures,
  formatMaterial,
  type Material,
  parseMaterial,
  withSmallerEndings,
} from "./material.ts";
import { findTable, type TableSource, type TableStore, unpacker } from "./store.ts";
import { packTable } from "./table.ts";

/** The size limit of one table, counting both sides to move. */
const MAX_TABLE_ENTRIES = 1_000_000_000;
/** Files take from 0.05 to 0.3 bytes for an entry, and large ones the least. */
const FILE_BYTES_PER_ENTRY = 0.3;
/** What the runtime needs for itself. */
const RUNTIME_BYTES = 80_000_000;
/** The share of a build's time that goes on compression: for progress only. */
const PACKING_SHARE = 0.4;

export interface BuildPlan {
  /** The tables that are absent or damaged, in the order of building. */
  readonly tables: readonly { readonly ending: string; readonly entries: number }[];
  readonly entries: number;
  /** Estimates, on the high side. */
  readonly memoryBytes: number;
  readonly fileBytes: number;
}

export interface TableProgress {
  /** The table in hand. */
  readonly ending: string;
  /** Of the whole task, from 0 to 1. */
  readonly share: number;
}

export const entriesOf = (material: Material): number => new Layout(material).entries;

function isStored(source: TableSource, ending: string): boolean {
  try {
    return findTable(source, ending) !== undefined;
  } catch (error) {
    // A damaged table is built again. One that is unreadable, or from a later release, is left alone.
    if (error instanceof InputError && error.code !== "file.version" && error.code !== "file.read")
      return false;
    throw error;
  }
}

/** What `buildTables` would do. Throws an `InputError` for an ending that has no table, or too large a one. */
export function planTables(ending: string, source: TableSource = new Map()): BuildPlan {
  const material = parseMaterial(ending);
  if (entriesOf(material) > MAX_TABLE_ENTRIES) {
    const [size, most] = [entriesOf(material), MAX_TABLE_ENTRIES].map((n) => n.toLocaleString("en"));
    throw refusal("endgame.too-large", { name: formatMaterial(material), size, most });
  }
  const missing = withSmallerEndings(material).filter((each) => !isStored(source, formatMaterial(each)));
  const total = (materials: Material[]): number => materials.reduce((sum, each) => sum + entriesOf(each), 0);
  // A table is in memory with those that it reads, and with up to three copies of its file.
  const memoryFor = (each: Material): number =>
    RUNTIME_BYTES + total([each, ...afterCaptures(each)]) + 3 * FILE_BYTES_PER_ENTRY * entriesOf(each);
  return {
    tables: missing.map((each) => ({ ending: formatMaterial(each), entries: entriesOf(each) })),
    entries: total(missing),
    memoryBytes: Math.ceil(Math.max(0, ...missing.map(memoryFor))),
    fileBytes: Math.ceil(FILE_BYTES_PER_ENTRY * total(missing)),
  };
}

/**
 * Builds an ending's table, such as "KRKAABB", after the smaller ones that its captures lead to. Tables
 * that the store already holds are kept. Throws as `planTables` does.
 */
export function buildTables(
  ending: string,
  store: TableStore,
  onProgress?: (progress: TableProgress) => void,
): void {
  const plan = planTables(ending, store);
  let done = 0;
  for (const { ending, entries } of plan.tables) {
    const report = (share: number): void =>
      onProgress?.({ ending, share: (done + share * entries) / plan.entries });
    const table = solveEnding(parseMaterial(ending), unpacker(store), (share) =>
      report(share * (1 - PACKING_SHARE)),
    );
    store.set(
      ending,
      packTable(table, (share) => report(1 - PACKING_SHARE * (1 - share))),
    );
    done += entries;
  }
}
