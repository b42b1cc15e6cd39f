import { INITIAL_FEN } from "../../../notation/fen.ts";

/** Positions that each show something about searching. */
export const EXAMPLES = {
  /** Few moves a side, with captures for both. */
  skirmish: "3k5/4a4/4b4/2n6/2P1p4/3N5/9/4B4/9/4K4 w - - 0 1",
  start: INITIAL_FEN,
  middlegame: "r1bakabr1/9/1cn3nc1/p1p1p3p/6p2/2P6/P3P1P1P/1CN1C1N2/9/R1BAKABR1 w - - 0 6",
  mate: "4k4/9/9/9/9/9/9/9/R8/R2K5 w - - 0 1",
} as const;

export type ExampleName = keyof typeof EXAMPLES;
