// #/queens?n=8&place=0.0_3.5&block=1.4, where each square is row.column.
import type { Cell } from "../../../queens/board.ts";
import { isWithin, MAX_SEARCH_SIZE, MAX_SOLVE_SIZE } from "../../../queens/limits.ts";
import { replaceRoute } from "../../routes/router.ts";

const DEFAULT_SIZE = 8;

export interface Puzzle {
  readonly size: number;
  readonly placed: readonly Cell[];
  readonly blocked: readonly Cell[];
}

export function parseSize(text: string): number | undefined {
  return /^\d+$/.test(text) && isWithin(Number(text), 1, MAX_SOLVE_SIZE) ? Number(text) : undefined;
}

/** The puzzle in an address. `fault` names the first parameter that could not be used in full. */
export function readPuzzle(params: URLSearchParams): Puzzle & { fault?: string } {
  const given = parseSize(params.get("n") ?? String(DEFAULT_SIZE));
  const size = given ?? DEFAULT_SIZE;
  let fault = given === undefined ? "n" : undefined;
  const cells = (name: string): Cell[] =>
    [...new Set((params.get(name) ?? "").split("_").filter(Boolean))].flatMap((text): Cell[] => {
      const [, row, column] = (/^([12]?\d|3[01])\.([12]?\d|3[01])$/.exec(text) ?? []).map(Number);
      if (size <= MAX_SEARCH_SIZE && row < size && column < size) return [[row, column]];
      fault ??= name;
      return [];
    });
  return { size, placed: cells("place"), blocked: cells("block"), fault };
}

export function showPuzzle({ size, placed = [], blocked = [] }: Partial<Puzzle>): void {
  const text = (cells: readonly Cell[]): string | undefined =>
    cells.map((cell) => cell.join(".")).join("_") || undefined;
  replaceRoute("queens", { n: size, place: text(placed), block: text(blocked) });
}
