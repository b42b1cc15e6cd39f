import { INITIAL_FEN as fen } from "../../../notation/fen.ts";
import type { Task } from "../types.ts";

const SCREEN_HORSES = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7";
const PAWN_GRABS = "h2e2 h7e7 e2e6 e7e3";

// biome-ignore format: one task to a line
export const OPENINGS = {
  "central-cannon": [
    { goal: "choose", fen, line: "h2e2", others: "b2e2", say: "centreCannon" },
    { goal: "choose", fen, before: "h2e2 h9g7", line: "h0g2", others: "h0i2", say: "freeChariot" },
    { goal: "choose", fen, before: "h2e2 h9g7 h0g2 i9h9", line: "i0h0", say: "openFile" },
    { goal: "choose", fen, before: "g3g4 h7e7", line: "h0g2", others: "b0c2", say: "guardCentre" },
  ],
  development: [
    { goal: "choose", fen, before: SCREEN_HORSES, line: "g3g4", say: "horsePath" },
    { goal: "choose", fen, before: `${SCREEN_HORSES} c3c4 g6g5`, line: "b0c2", others: "b0a2", say: "otherHorse" },
    { goal: "choose", fen, before: `${SCREEN_HORSES} c3c4 g6g5 b0c2 c9e7`, line: "a0a1", others: "a0a2 a0b0", say: "otherChariot" },
    { goal: "choose", fen, before: `${SCREEN_HORSES} c3c4 g6g5`, line: "h0h6", say: "pawnRow" },
  ],
  guards: [
    { goal: "choose", fen, line: "c0e2", others: "g0e2", say: "centreElephant" },
    { goal: "choose", fen, before: "c0e2 h7e7 h0g2 h9g7", line: "d0e1", others: "f0e1", say: "centreAdvisor" },
    { goal: "choose", fen: "3ak4/4a4/7r1/9/9/6B2/9/9/R8/2BAKA3 w", line: "c0e2", others: "g4e2", say: "linkElephants" },
    { goal: "safe", fen: "5k3/9/1c7/9/9/9/P7P/9/4A4/3AK4 w", line: "e1f2", say: "stopMate" },
  ],
  "opening-traps": [
    { goal: "win", fen, before: "g3g4 h7h0", line: "i0h0", say: "takeBack" },
    { goal: "win", fen, before: "h0g2 h7e7 i0h0 e7e3", line: "g2e3", say: "takeBack" },
    { goal: "mate", fen, before: `${PAWN_GRABS} b2b4 a9a8`, line: "b4e4" },
    { goal: "safe", fen, before: `${PAWN_GRABS} i0i1 b7b5`, line: "e6e4", say: "stopMate" },
  ],
} satisfies Record<string, Task[]>;
