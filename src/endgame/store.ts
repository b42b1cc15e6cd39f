import { InputError } from "../base/errors.ts";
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
    if (table.name !== ending)
      throw new InputError("endgame.damaged", `it holds ${table.name}, not ${ending}`);
    return table;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, `${describeFile(source, ending)}: ${error.message}`);
  }
}

export function missingTable(source: TableSource, ending: string): InputError {
  const place = source.describe ? ` (there is no ${source.describe(ending)})` : "";
  return new InputError("endgame.missing", `the table for ${ending} has not been built${place}`);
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
