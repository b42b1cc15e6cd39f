import type { Task } from "../types.ts";

// biome-ignore format: one task to a line
export const BASICS = {
  capture: [
    { goal: "win", fen: "3aka3/9/4b4/n8/9/9/9/4B4/9/R2AKA3 w", line: "a0a6", say: "take" },
    { goal: "win", fen: "3aka3/9/4b4/3c5/9/2N6/9/4B4/9/3AKA3 w", line: "c4d6", say: "take" },
    { goal: "win", fen: "3aka3/1r7/4b4/9/1P7/9/9/1C2B4/9/3AKA3 w", line: "b2b8", say: "take" },
    { goal: "win", fen: "3aka3/9/4b4/9/6Pn1/9/9/4B4/9/3AKA3 w", line: "g5h5", say: "take" },
  ],
  protection: [
    { goal: "safe", fen: "3aka3/2r6/4b4/9/9/2N6/9/4B4/9/3AKA3 w", line: "c4e3", say: "rescue" },
    { goal: "choose", fen: "3aka3/1r7/4b4/9/9/1C7/9/4B4/7R1/3AKA3 w", line: "h1b1", others: "h1h4", say: "protect" },
    { goal: "win", fen: "3aka3/6c2/4b4/6p2/9/6N2/9/4B4/6R2/3AKA3 b", before: "g8g4", line: "g1g4", say: "takeBack" },
    { goal: "win", fen: "3aka3/7r1/4b4/9/9/1n2R2c1/9/4B4/9/3AKA3 w", line: "e4b4", say: "takeLoose" },
  ],
  check: [
    { goal: "check", fen: "3ak4/9/9/9/9/R8/9/9/9/3K5 w", line: "a4e4" },
    { goal: "check", fen: "4ka3/4a4/9/9/9/9/9/1C7/9/3K5 w", line: "b2e2" },
    { goal: "check", fen: "3aka3/9/9/7N1/9/9/9/9/9/3K5 w", line: "h6g8" },
    { goal: "check", fen: "3ak4/9/4P4/9/9/9/9/9/9/3K5 w", line: "e7e8" },
    { goal: "check", fen: "4ka3/9/9/9/4N4/9/9/4R4/9/3K5 w", line: "e5c6", say: "uncover" },
  ],
  "out-of-check": [
    { goal: "escape", fen: "4k4/9/9/9/4r4/9/9/9/9/4K4 w", line: "e0f0", say: "flee" },
    { goal: "escape", fen: "3k5/9/9/9/4r4/9/9/9/9/3AKA3 w", line: "d0e1", say: "block" },
    { goal: "escape", fen: "3k5/9/9/5R3/9/9/9/5n3/1r7/3AKA3 w", line: "f6f2", say: "takeChecker" },
    { goal: "escape", fen: "3k5/9/9/4c4/9/9/9/4B4/9/3AKA3 w", line: "e2c4", say: "spoilScreen" },
    { goal: "escape", fen: "4k4/4a4/9/9/3R5/9/9/9/2n2p1p1/3AKA3 w", line: "d5d1", say: "blockLeg" },
  ],
  "open-file": [
    { goal: "choose", fen: "3k5/9/9/9/9/9/p8/9/9/4K4 w", line: "e0f0", others: "e0e1", say: "avoidFacing" },
    { goal: "win", fen: "3aka3/9/9/3c4p/9/4N4/9/8R/9/4K4 w", line: "i2i6", say: "ownShield" },
    { goal: "win", fen: "3aka3/9/4n4/2c6/9/9/9/2R6/9/4K4 w", line: "c2c6", say: "theirShield" },
    { goal: "win", fen: "9/1R2nk3/9/9/8p/9/9/9/9/4K4 w", line: "b8e8", say: "generalProtects" },
  ],
  checkmate: [
    { goal: "mate", fen: "4k4/R8/9/9/9/7R1/2p6/9/9/3K5 w", line: "h4h9" },
    { goal: "mate", fen: "3ak4/4a4/9/9/9/9/p8/1C7/9/5K3 w", line: "b2b9" },
    { goal: "mate", fen: "3ak4/4a4/9/1N7/9/9/8p/9/9/5K3 w", line: "b6c8" },
    { goal: "mate", fen: "3k5/2P6/1N7/9/9/9/8p/9/9/4K4 w", line: "c8d8" },
    { goal: "mate", fen: "4k4/2P6/9/9/9/9/9/9/9/5K3 w", line: "c8d8", say: "noMoves" },
  ],
  "piece-values": [
    { goal: "win", fen: "3aka3/9/4b4/3r1c3/9/4N4/9/4B4/9/3AKA3 w", line: "e4d6", say: "takeDearest" },
    { goal: "win", fen: "3aka3/9/4b4/2p6/9/2R4n1/9/4B4/9/3AKA3 w", line: "c4h4", say: "takeDearest" },
    { goal: "win", fen: "3aka3/9/4b4/4p4/3nP4/9/9/4B4/9/3AKA3 w", line: "e5d5", say: "takeDearest" },
    { goal: "win", fen: "3aka3/1r5r1/4b4/6p2/1P7/9/9/1C2B4/6R2/3AKA3 w", line: "b2b8", say: "goodTrade" },
    { goal: "win", fen: "3aka3/1r7/4b4/9/9/1c3R1p1/9/4B4/9/3AKA3 w", line: "f4h4", say: "badTrade" },
  ],
} satisfies Record<string, Task[]>;
