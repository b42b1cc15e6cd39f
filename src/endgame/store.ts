import { InputError, refusal } from "../base/errors.ts";
import { formatMaterial, type Material } from "./material.ts";
import { type FlatTable, PackedTable } from "./table.ts";

/** Where table files are read from, by ending. A `Map<string, Uint8Array>` will do. */
export interface TableSource {
  get(ending: string): Uint8Array | undefined;
  /** What to call an ending's file in a message, such as its path. */
  describe?(ending: string): string;
}

/** Where table files are kept. A `Map<string, Uint8Array>` will do. */
export interface TableStore extends TableSource {
  set(ending: string, file: Uint8Array): unknown;
}

export const describeFile = (source: TableSource, ending: string): string =>
  source.describe?.(ending) ?? ending;

/** `undefined` if the source lacks the table. Throws an `InputError` that names the file if it is bad. */
export function findTable(source: TableSource, ending: string): PackedTable | undefined {
  const bytes = source.get(ending);
  if (!bytes) return undefined;
  try {
    const table = new PackedTable(bytes);
    if (table.name !== ending) throw refusal("endgame.damaged/other", { held: table.name, name: ending });
    return table;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw refusal("with/table", { file: describeFile(source, ending), cause: error });
  }
}

export function missingTable(source: TableSource, ending: string): InputError {
  const file = source.describe?.(ending);
  return file
    ? refusal("endgame.missing/file", { name: ending, file })
    : refusal("endgame.missing", { name: ending });
}

/** Unpacks tables on request, each only once. */
export function unpacker(source: TableSource): (material: Material) => FlatTable {
  const unpacked = new Map<string, FlatTable>();
  return (material) => {
    const ending = formatMaterial(material);
    const table = unpacked.get(ending) ?? findTable(source, ending)?.unpack();
    if (!table) throw missingTable(source, ending);
    unpacked.set(ending, table);
    return table;
  };
}
