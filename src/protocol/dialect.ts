import type { Move } from "../rules/types.ts";

export type ProtocolName = "uci" | "ucci";

/** How moves number the ranks. UCCI and Pikafish count from 0, Fairy-Stockfish's UCI from 1. */
export type RankNumbers = "0-9" | "1-10";

/** UCCI scores a horse or cannon about 100, where centipawns make it about 400. */
export const CP_PER_UCCI_POINT = 4;
/** UCCI has no word for mate: by custom it is this score, less the plies that it takes. */
export const UCCI_MATE = 10_000;

export function formatWireMove(move: Move, ranks: RankNumbers): string {
  return ranks === "0-9" ? move : move.replace(/\d/g, (rank) => String(Number(rank) + 1));
}

/** The ICCS move, or `undefined` if the text is not a move in this numbering. */
export function parseWireMove(text: string, ranks: RankNumbers): Move | undefined {
  const move = text.toLowerCase();
  if (ranks === "0-9") return /^([a-i]\d){2}$/.test(move) ? move : undefined;
  return /^([a-i](10|[1-9])){2}$/.test(move)
    ? move.replace(/\d+/g, (rank) => String(Number(rank) - 1))
    : undefined;
}

/** Option names are the same whatever their case, spaces and underscores. */
export function optionKey(name: string): string {
  return name.toLowerCase().replace(/[\s_]/g, "");
}
