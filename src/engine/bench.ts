import { Engine } from "./engine.ts";
import type { SearchResult } from "./types.ts";

export const BENCH_DEPTH = 14;

/** Openings, middlegames and endings, as moves from a start. */
export const BENCH_GAMES: readonly { fen?: string; moves?: string }[] = [
  {},
  { moves: "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8" },
  { moves: "c3c4 b7c7 h2e2 c9e7 b0a2 i9i8 h0g2 i8d8 i0h0" },
  { moves: "h2e2 h7e7 h0g2 h9g7 i0h0 i9i8 b0c2 i8d8 g3g4 b9c7 c3c4 a9a8" },
  { fen: "2bak1b2/4a4/2n1c1n2/p1p1p3p/3r2p2/2P3R2/P3P1P1P/2N1C1N2/4A4/2BAK1B2 w" },
  { fen: "3akab2/9/2n1b1c2/p3p1R1p/1rp6/5NP2/P3P3P/3CB4/4A4/2BAK4 b" },
  { fen: "2b1ka3/4a4/4b1n2/p3p3p/2c6/4N1P2/P3P3P/4B1C2/4A4/2BAK4 w" },
  { fen: "3aka3/9/4b4/8p/2b1P1R2/1r7/8P/4B4/4A4/2BAK4 w" },
];

/**
 * Searches fixed positions to a fixed depth. The node count is the engine's signature: a change that is
 * not meant to alter its play must keep it.
 */
export function runBench(
  network: Uint8Array,
  depth: number,
  onResult?: (result: SearchResult) => void,
): { nodes: number; timeMs: number } {
  const engine = new Engine({ network });
  const total = { nodes: 0, timeMs: 0 };
  for (const { fen, moves } of BENCH_GAMES) {
    engine.newGame();
    const startMs = performance.now();
    const result = engine.search({ fen, moves: moves?.split(" "), depth });
    total.timeMs += performance.now() - startMs;
    total.nodes += result.nodes;
    onResult?.(result);
  }
  return total;
}
