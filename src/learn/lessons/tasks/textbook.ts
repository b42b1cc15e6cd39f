import type { MatePattern } from "../../../motifs/types.ts";
import type { MoveTask } from "../types.ts";

/** Each named mate in its plainest form. */
// biome-ignore format: one task to a line
export const TEXTBOOK: Record<MatePattern, MoveTask> = {
  "facing-generals": { goal: "mate", fen: "3k5/9/9/9/9/p8/7R1/9/9/4K4 w", line: "h3d3" },
  "double-chariots": { goal: "mate", fen: "4k4/1R7/9/9/9/p8/6R2/9/9/3K5 w", line: "g3g9" },
  "double-cannons": { goal: "mate", fen: "2baka3/9/9/9/4C4/p8/9/7C1/9/4K4 w", line: "h2e2" },
  "smothered-cannon": { goal: "mate", fen: "3nka3/4a4/9/9/9/p8/9/7C1/9/4K4 w", line: "h2h9" },
  "horse-cannon": { goal: "mate", fen: "4k4/9/4N4/9/9/8p/1C7/9/9/4K4 w", line: "b3e3" },
  stalemate: { goal: "mate", fen: "5k3/9/4P4/9/9/9/9/9/9/4K4 w", line: "e7e8" },
  "elbow-horse": { goal: "mate", fen: "2b1ka3/4a4/9/7N1/9/p2R5/9/9/9/4K4 w", line: "h6g8" },
  "palcorner-horse": { goal: "mate", fen: "3aka3/8R/4b4/1N7/9/p8/9/9/9/4K4 w", line: "b6d7" },
  "angler-horse": { goal: "mate", fen: "3aka3/9/2N1b4/9/9/8p/3R5/9/9/4K4 w", line: "d3d9" },
  "tiger-silhouette": { goal: "mate", fen: "3a5/4a4/3k5/2N6/9/8p/9/1R7/9/4K4 w", line: "b2b7" },
  "double-check": { goal: "mate", fen: "3aka3/9/1r7/9/4N4/9/9/4R2r1/9/4K4 w", line: "e5d7" },
  "iron-bolt": { goal: "mate", fen: "3ak1b2/4a4/4b4/9/9/p3C4/5R3/9/9/5K3 w", line: "f3f9" },
  "two-devils": { goal: "mate", fen: "4ka3/3P1P3/4b4/9/9/p8/9/9/9/5K3 w", line: "f8f9" },
  "two-horses": { goal: "mate", fen: "3a5/4ak1N1/9/9/8N/p8/9/9/9/4K4 w", line: "i5g6" },
  "heaven-and-earth-cannons": { goal: "mate", fen: "4kab1C/4a4/4b4/9/4C4/5R3/p8/9/9/4K4 w", line: "f4f9" },
  "throat-cutting": { goal: "mate", fen: "3ak4/R3a4/9/9/9/8p/1R7/9/9/4K4 w", line: "a8e8 d9e8 b3b9" },
  "cannons-and-chariot": { goal: "mate", fen: "4k3C/7R1/9/9/9/p8/6C2/9/9/3K5 w", line: "g3g9" },
  "moon-scooping": { goal: "mate", fen: "2P1R4/3k5/9/9/9/9/3r5/9/9/4K4 w", line: "e9d9" },
};
