// What the search can tell about an attack on the general without searching it.
import type { Board } from "../rules/board.ts";
import { ADVISOR, ELEPHANT } from "../rules/codes.ts";
import { GUARD_TARGETS, halfOf } from "../rules/geometry.ts";
import { generateMoves } from "../rules/moves.ts";
import { generateQuietChecks } from "./checks.ts";

const MIDDLE_FILE = 7;

/**
 * How hard the side to move presses on the other's general. The first horse, chariot or cannon across the river
 * counts 1 and each further one 2; so does a cannon on the middle file. Missing guards then add up to 2.
 */
export function pressureOf(board: Board): number {
  const { points, counts, side } = board;
  let pieces = 0;
  for (let n = 5; n < 11; n++) {
    const point = points[(side << 4) | n];
    const central = n > 8 && (point & 15) === MIDDLE_FILE ? 1 : 0;
    pieces += ((halfOf(point) ^ side) | central) & (point === 0 ? 0 : 1);
  }
  const guards = counts[(16 >> side) | ADVISOR] + counts[(16 >> side) | ELEPHANT];
  return pieces === 0 ? 0 : 2 * pieces - 1 + ((5 - guards) >> 1);
}

function hasEvasion(board: Board, list: Int32Array, start: number): boolean {
  const general = board.points[board.side << 4];
  for (let steps = GUARD_TARGETS[(board.squares[general] << 8) | general]; steps !== 0; steps >>>= 8)
    if (board.squares[steps & 255] === 0 && board.isSafe(general, steps & 255)) return true;
  for (let i = start, end = generateMoves(board, list, start); i < end; i++)
    if (board.isLegal(list[i])) return true;
  return false;
}

/** A check that mates at once and captures nothing, or 0. `list` needs room for the moves of two positions. */
export function findQuietMate(board: Board, list: Int32Array): number {
  for (let i = 0, end = generateQuietChecks(board, list, 0); i < end; i++) {
    const move = list[i];
    if (!board.isLegal(move)) continue;
    board.makeKnown(move, true);
    const mates = !hasEvasion(board, list, end);
    board.unmake();
    if (mates) return move;
  }
  return 0;
}
