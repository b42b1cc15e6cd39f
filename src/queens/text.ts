import type { Solution } from "./board.ts";
import { QueensError } from "./limits.ts";

export const TEXT_FORMATS = ["columns", "board", "pairs", "jsonl"] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

/** Rows in one piece of `solutionPieces`. */
const PIECE_ROWS = 16_384;

interface Layout {
  open: string;
  separator: string;
  close: string;
  row(column: number, row: number, size: number): string | number;
}

const LAYOUTS: Record<TextFormat, Layout> = {
  columns: { open: "", separator: " ", close: "", row: (column) => column },
  pairs: { open: "", separator: " ", close: "", row: (column, row) => `(${row},${column})` },
  jsonl: { open: "[", separator: ",", close: "]", row: (column) => column },
  board: {
    open: "",
    separator: "\n",
    close: "",
    row: (column, _row, size) => `${". ".repeat(column)}Q${" .".repeat(size - column - 1)}`,
  },
};

function formatRows(solution: Solution, layout: Layout, start: number, end: number): string {
  const size = solution.length;
  let text = start === 0 ? layout.open : layout.separator;
  for (let row = start; row < end; row++) {
    text += layout.row(solution[row], row, size);
    if (row + 1 < end) text += layout.separator;
  }
  return end === size ? text + layout.close : text;
}

/** A solution as `1 3 0 2`, `(0,1) (1,3) …`, `[1,3,0,2]` or a board, with no line break at the end. */
export function formatSolution(solution: Solution, format: TextFormat = "columns"): string {
  if (!TEXT_FORMATS.includes(format)) {
    throw new QueensError("queens.format", `the format "${format}" is not one of ${TEXT_FORMATS.join(", ")}`);
  }
  return formatRows(solution, LAYOUTS[format], 0, solution.length);
}

/** The text of `formatSolution` in pieces, for a board so large that one string would waste memory. */
export function* solutionPieces(solution: Solution, format: TextFormat): Generator<string, void> {
  for (let start = 0; start < solution.length; start += PIECE_ROWS) {
    yield formatRows(solution, LAYOUTS[format], start, Math.min(start + PIECE_ROWS, solution.length));
  }
}
