import type { Score } from "../../engine/types.ts";
import type { Color } from "../../rules/types.ts";

/** A score for the side to move, written from Red's side: "+0.35", "−1.20", "#3" or "#−3". */
export function formatScore({ cp, mate }: Score, turn: Color): string {
  const sign = turn === "red" ? 1 : -1;
  if (mate === 0) return turn === "red" ? "0-1" : "1-0";
  if (mate !== undefined) return `#${sign * mate < 0 ? "−" : ""}${Math.abs(mate)}`;
  const pawns = Math.abs(cp) / 100;
  return `${cp === 0 ? "" : sign * cp > 0 ? "+" : "−"}${pawns.toFixed(pawns < 10 ? 2 : 1)}`;
}
