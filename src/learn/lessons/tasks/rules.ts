import { INITIAL_FEN } from "../../../notation/fen.ts";
import type { Task } from "../types.ts";

const twice = (lap: string): string => `${lap} ${lap}`;
/** The last move, which would bring the position about for the third time, is left to the student. */
const almostTwice = (lap: string): string => twice(lap).slice(0, -5);

// The repetitions come late in a game, where both rule books agree on them.
// biome-ignore format: one task to a line
export const RULES = {
  "reading-moves": [
    { goal: "read", fen: INITIAL_FEN, line: "h2e2" },
    { goal: "read", fen: INITIAL_FEN, line: "g3g4" },
    { goal: "read", fen: INITIAL_FEN, line: "a0a1" },
    { goal: "read", fen: INITIAL_FEN, line: "b2b6" },
    { goal: "read", fen: INITIAL_FEN, before: "h2h6 a9a8", line: "h6h4" },
  ],
  "reading-diagonals": [
    { goal: "read", fen: INITIAL_FEN, line: "h0g2" },
    { goal: "read", fen: INITIAL_FEN, line: "c0e2" },
    { goal: "read", fen: INITIAL_FEN, line: "f0e1" },
    { goal: "read", fen: "3aka3/9/2n1b4/9/9/3N5/9/4B4/9/3AKA3 w", line: "d4b3" },
    { goal: "read", fen: "3aka2r/9/4b4/2R6/9/9/9/2R1B4/9/3AKA3 w", line: "c6g6" },
  ],
  "perpetual-check": [
    { goal: "ruling", fen: "4k4/R8/9/9/9/7n1/2r6/4B4/9/3AKA3 w - - 0 40", before: twice("a8a9 e9e8 a9a8 e8e9") },
    { goal: "ruling", fen: "3k5/4a4/9/9/R8/9/9/9/8r/4K4 b - - 0 40", before: twice("i1i0 e0e1 i0i1 e1e0") },
    { goal: "ruling", fen: "3aka2r/9/4b4/9/9/9/9/4B4/9/R2AKA3 w - - 0 40", before: twice("a0a1 i9i8 a1a0 i8i9") },
    { goal: "vary", fen: "R3k4/9/9/9/9/9/2r6/4B4/9/3AKA3 b - - 0 40", before: almostTwice("e9e8 a9a8 e8e9 a8a9"), line: "a8a6" },
  ],
  "perpetual-chase": [
    { goal: "ruling", fen: "3aka3/9/1c2b4/9/9/9/9/R3B4/9/3AKA3 w - - 0 40", before: twice("a2b2 b7a7 b2a2 a7b7") },
    { goal: "ruling", fen: "3aka3/9/4b3r/9/9/9/9/4B2C1/9/3AKA3 b - - 0 40", before: twice("i7h7 h2i2 h7i7 i2h2") },
    { goal: "ruling", fen: "3aka3/9/1c1rb4/9/9/9/9/R3B4/9/3AKA3 w - - 0 40", before: twice("a2b2 b7a7 b2a2 a7b7") },
    { goal: "ruling", fen: "3aka3/9/4b4/1c7/P8/9/9/4B4/9/3AKA3 w - - 0 40", before: twice("a5b5 b6a6 b5a5 a6b6") },
    { goal: "vary", fen: "3aka3/9/1c2b4/9/9/9/9/1R2B4/9/3AKA3 b - - 0 40", before: almostTwice("b7a7 b2a2 a7b7 a2b2"), line: "a2a4" },
  ],
} satisfies Record<string, Task[]>;
