import { solveEnding } from "./builder.ts";
import { formatMaterial, type Material } from "./material.ts";
import type { FlatTable } from "./table.ts";
import { Tablebase } from "./tablebase.ts";

/** Works out a small ending and those below it for use at once, with no files made. */
export function solveInMemory(material: Material): Tablebase {
  const solved = new Map<string, FlatTable>();
  const tableFor = (ending: Material): FlatTable => {
    const table = solved.get(formatMaterial(ending)) ?? solveEnding(ending, tableFor);
    solved.set(formatMaterial(ending), table);
    return table;
  };
  tableFor(material);
  return Tablebase.of(
    [...solved].map(([name, { layout, values }]) => ({
      name,
      layout,
      valueAt: (entry: number) => values[entry],
    })),
  );
}
