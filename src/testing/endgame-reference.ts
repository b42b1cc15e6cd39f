import type { TableSummary } from "../endgame/verify.ts";
import { sharedLines } from "./shared.ts";

export interface ReferenceEnding {
  ending: string;
  /** Legal and won with Red to move; legal, lost, mated and stalemated with Black to move. */
  counts: number[];
  longest?: { mateIn: number; fen: string };
}

/** The independently computed endings of the public data; none if it is absent. */
export function referenceEndings(): ReferenceEnding[] {
  return sharedLines("reference/ENDGAMES.md").flatMap((line) => {
    const [, ending, ...cells] = line.split("|").map((cell) => cell.trim());
    if (cells.length !== 9 || !ending.startsWith("K") || !/^\d+$/.test(cells[0])) return [];
    const longest =
      cells[6] === "-" ? undefined : { mateIn: Number(cells[6]), fen: cells[7].replaceAll("`", "") };
    return { ending, counts: cells.slice(0, 6).map(Number), longest };
  });
}

/** The mate puzzles of the public data; none if it is absent. */
export function referenceMates(): { fen: string; mateIn: number; key: string }[] {
  return sharedLines("cases/mates.tsv")
    .slice(1)
    .map((line) => line.split("\t"))
    .map(([fen, mateIn, , key]) => ({ fen, mateIn: Number(mateIn), key }));
}

/** A table's figures, in the order of `ReferenceEnding.counts`. */
export function countsOf({ strongToMove: red, weakToMove: black }: TableSummary): number[] {
  return [red.legal, red.wins, black.legal, black.losses, black.checkmated, black.stalemated];
}
