import { INITIAL_FEN } from "../../../notation/fen.ts";
import type { Task } from "../types.ts";

// biome-ignore format: one task to a line
export const PIECES = {
  board: [
    { goal: "point", fen: INITIAL_FEN, points: "e0", say: "findGeneral" },
    { goal: "point", fen: INITIAL_FEN, points: "d7 e7 f7 d8 e8 f8 d9 e9 f9", say: "findPalace" },
    { goal: "point", fen: INITIAL_FEN, points: "a4 b4 c4 d4 e4 f4 g4 h4 i4", say: "findRiver" },
    { goal: "point", fen: INITIAL_FEN, points: "a0 i0", say: "findChariot" },
    { goal: "choose", fen: INITIAL_FEN, line: "c3c4", others: "a3a4 e3e4 g3g4 i3i4", say: "firstMove" },
  ],
  chariot: [
    { goal: "tour", role: "chariot", fen: "9/9/9/9/9/9/9/4R4/9/9 w", stars: "e7", say: "firstStar" },
    { goal: "tour", role: "chariot", fen: "9/9/9/9/9/9/9/9/1R7/9 w", stars: "b7 h7" },
    { goal: "tour", role: "chariot", fen: "9/9/9/9/9/9/9/9/9/R8 w", stars: "a5 f5 f8 c8" },
    { goal: "tour", role: "chariot", fen: "9/9/9/9/9/9/P8/9/9/R2N5 w", stars: "a7 g0", say: "goRound" },
    { goal: "tour", role: "chariot", fen: "9/9/9/2p3n2/9/9/6c2/2R6/9/9 w", stars: "c6 g6 g3", say: "takeAll" },
  ],
  cannon: [
    { goal: "tour", role: "cannon", fen: "9/9/9/9/9/9/9/1C7/9/9 w", stars: "e2 e6", say: "cannonSlides" },
    { goal: "tour", role: "cannon", fen: "9/4r4/9/9/9/4P4/9/4C4/9/9 w", stars: "e8", say: "cannonJumps" },
    { goal: "tour", role: "cannon", fen: "1n3a1r1/9/1c7/9/9/9/9/1C7/9/9 w", stars: "b9 h9", say: "anyScreen" },
    { goal: "tour", role: "cannon", fen: "9/6r2/9/9/9/6P2/9/9/C8/9 w", stars: "g8", say: "findScreen" },
    { goal: "tour", role: "cannon", fen: "9/2N1r4/9/9/4P4/9/4P4/9/4C4/9 w", stars: "e8", say: "twoScreens" },
  ],
  horse: [
    { goal: "tour", role: "horse", fen: "9/9/9/9/9/4N4/9/9/9/9 w", stars: "f6", say: "firstStar" },
    { goal: "tour", role: "horse", fen: "9/9/9/9/9/9/9/9/9/1N7 w", stars: "c2 d4 f5" },
    { goal: "tour", role: "horse", fen: "9/9/4r4/9/3c5/5p3/9/6N2/9/9 w", stars: "f4 d5 e7", say: "takeAll" },
    { goal: "tour", role: "horse", fen: "9/9/9/9/4P4/4N4/9/9/9/9 w", stars: "f6", say: "horseLeg" },
    { goal: "tour", role: "horse", fen: "9/9/9/9/9/9/2P6/2NC5/9/9 w", stars: "d4", say: "goRound" },
  ],
  elephant: [
    { goal: "tour", role: "elephant", fen: "9/9/9/9/9/9/9/9/9/2B6 w", stars: "e2", say: "firstStar" },
    { goal: "tour", role: "elephant", fen: "9/9/9/9/9/9/9/9/9/2B6 w", stars: "a2 c4 e2 g4 i2 g0", say: "sevenPoints" },
    { goal: "tour", role: "elephant", fen: "9/9/9/9/9/9/9/9/3N5/2B6 w", stars: "e2", say: "elephantEye" },
    { goal: "tour", role: "elephant", fen: "9/9/9/9/9/2p6/9/4n4/5R3/6B2 w", stars: "e2 c4", say: "takeAll" },
  ],
  advisor: [
    { goal: "tour", role: "advisor", fen: "9/9/9/9/9/9/9/9/9/3A5 w", stars: "e1", say: "firstStar" },
    { goal: "tour", role: "advisor", fen: "9/9/9/9/9/9/9/9/9/3A5 w", stars: "d2 f2" },
    { goal: "tour", role: "advisor", fen: "9/9/9/9/9/9/9/3n5/4c4/5A3 w", stars: "e1 d2", say: "takeAll" },
    { goal: "tour", role: "advisor", fen: "9/9/9/9/9/9/9/9/4A4/3A5 w", stars: "f0 f2", say: "twoAdvisors" },
  ],
  general: [
    { goal: "tour", role: "general", fen: "9/9/9/9/9/9/9/9/9/4K4 w", stars: "e1", say: "firstStar" },
    { goal: "tour", role: "general", fen: "9/9/9/9/9/9/9/9/9/4K4 w", stars: "d1 e2 f2" },
    { goal: "tour", role: "general", fen: "9/9/9/9/9/9/9/9/4A4/3AK4 w", stars: "e2", say: "goRound" },
    { goal: "tour", role: "general", fen: "9/9/9/9/9/9/9/9/3nc4/4K4 w", stars: "e1 d1", say: "takeAll" },
  ],
  pawn: [
    { goal: "tour", role: "pawn", fen: "9/9/9/9/9/9/4P4/9/9/9 w", stars: "e4 e5", say: "pawnForward" },
    { goal: "tour", role: "pawn", fen: "9/9/9/9/9/9/2P6/9/9/9 w", stars: "c5 e5", say: "pawnSideways" },
    { goal: "tour", role: "pawn", fen: "9/9/9/9/9/6P2/9/9/9/9 w", stars: "h5 g6 f7", say: "noRetreat" },
    { goal: "tour", role: "pawn", fen: "9/9/9/3c5/2pn5/2P6/9/9/9/9 w", stars: "c5 d5 d6", say: "takeAll" },
    { goal: "tour", role: "pawn", fen: "9/9/4P4/9/9/9/9/9/9/9 w", stars: "e9 c9", say: "lastRank" },
  ],
} satisfies Record<string, Task[]>;
