import { computed, type ReadonlySignal } from "@preact/signals";
import { NUMERALS } from "../../notation/characters.ts";
import type { Color, Square } from "../../rules/types.ts";
import { t } from "./locale.ts";
import { notation } from "./moves.ts";

/** How the notation in force counts files: from a to i, or from each side's right, Red's in 一二三 or not. */
export const fileNames: ReadonlySignal<"letters" | "numerals" | "digits"> = computed(() => {
  if (notation.value === "iccs") return "letters";
  return notation.value === "chinese" || notation.value === "traditional" ? "numerals" : "digits";
});

/**
 * A point as the board labels it and the move names count it. Beside a piece's name it is counted by that
 * piece's `owner`; otherwise by the side in whose half it lies, which is then named.
 */
export function pointName(square: Square, owner?: Color): string {
  if (fileNames.value === "letters") return square;
  const [column, row] = ["abcdefghi".indexOf(square[0]), Number(square[1])];
  const side = owner ?? (row < 5 ? "red" : "black");
  const [file, rank] = side === "red" ? [9 - column, row + 1] : [column + 1, 10 - row];
  const numeral = side === "red" && fileNames.value === "numerals" ? NUMERALS[0][file - 1] : String(file);
  return t.board.point(numeral, rank, owner ? "" : t.common.colors[side]);
}
