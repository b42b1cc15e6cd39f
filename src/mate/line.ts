import { legalMoves } from "../rules/moves.ts";
import { CHECKS_ONLY } from "./memory.ts";
import type { MateSearch } from "./search.ts";

/** Makes the first move that passes the test, trying the search's own favourite first. */
function playFirst(search: MateSearch, passes: () => boolean): number | undefined {
  const { board } = search;
  const hint = search.hint();
  for (const move of legalMoves(board).sort((a, b) => Number(b === hint) - Number(a === hint))) {
    board.make(move);
    if (passes()) return move;
    board.unmake();
  }
  return undefined;
}

/**
 * A mate against the longest defence, from a position whose shortest mate in the lane takes exactly
 * `length` moves. The attacker gives check wherever that is as fast.
 */
export function shortestLine(search: MateSearch, length: number, lane: number): number[] {
  const { board } = search;
  const line: number[] = [];
  for (let left = length - 1; left >= 0; left--) {
    const attack =
      playFirst(search, () => board.inCheck() && search.defend(left, CHECKS_ONLY) >= 0) ??
      playFirst(search, () => search.defend(left, lane) >= 0);
    if (attack === undefined) break;
    line.push(attack);
    // After the last move there is a defence only if it completes a perpetual check.
    const defence = playFirst(search, () => left === 0 || search.attack(left - 1, lane) < 0);
    if (defence === undefined) break;
    line.push(defence);
  }
  for (const _ of line) board.unmake();
  return line;
}
