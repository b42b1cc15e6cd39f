// The few moves of foresight that marking an answer needs. It counts material alone, so that a lesson needs no
// network and no worker, and gives the same mark on every device.
import { having, VALUES, valueAt } from "../../motifs/attacks.ts";
import type { Board } from "../../rules/board.ts";
import { kindOf, originOf, sideOf, targetOf } from "../../rules/codes.ts";
import { generateCaptures, hasLegalMove, legalMoves, MAX_MOVES } from "../../rules/moves.ts";

const MATE = 100_000;
/** Ends an exchange in which each capture is a check. */
const LONGEST_EXCHANGE_PLIES = 10;

const buffer = new Int32Array(MAX_MOVES);

/** What the side to move is ahead, in hundredths of a pawn. */
export function lead(board: Board): number {
  let sum = 0;
  for (const point of board.points) {
    const piece = point && board.squares[point];
    if (piece) sum += sideOf(piece) === board.side ? VALUES[kindOf(piece)] : -VALUES[kindOf(piece)];
  }
  return sum;
}

function captures(board: Board): number[] {
  const count = generateCaptures(board, board.side, buffer, 0);
  return Array.from(buffer.subarray(0, count)).filter((move) => board.isLegal(move));
}

/** The lead that the side to move can force in so many plies and the captures after them. */
export function forcedLead(board: Board, plies: number, floor = -MATE, ceiling = MATE): number {
  if (plies <= -LONGEST_EXCHANGE_PLIES) return lead(board);
  const mustMove = plies > 0 || board.inCheck();
  let best = mustMove ? -MATE : lead(board);
  if (best >= ceiling) return best;
  const promise = (move: number): number =>
    board.squares[targetOf(move)] && 16 * valueAt(board, targetOf(move)) - valueAt(board, originOf(move));
  const moves = (mustMove ? legalMoves(board) : captures(board)).sort((a, b) => promise(b) - promise(a));
  for (const move of moves) {
    best = Math.max(best, leadAfter(board, move, plies, Math.max(floor, best), ceiling));
    if (best >= ceiling) break;
  }
  return best;
}

/** The same, if the first of the plies is this move. */
export function leadAfter(board: Board, move: number, plies: number, floor = -MATE, ceiling = MATE): number {
  return having(board, move, () => -forcedLead(board, plies - 1, -ceiling, -floor));
}

/** Whether a move forces a lead of at least `wanted`. */
export function secures(board: Board, move: number, plies: number, wanted: number): boolean {
  return leadAfter(board, move, plies, wanted - 1, wanted) >= wanted;
}

/** The first of `moves` that forces the greatest lead. */
export function bestOf(board: Board, moves: readonly number[], plies: number): number {
  let [best, floor] = [moves[0], -MATE];
  for (const move of moves) {
    const found = leadAfter(board, move, plies, floor);
    if (found > floor) [best, floor] = [move, found];
  }
  return best;
}

/** Whether a move is the first of at most `moves` that leave the other side unable to move. */
export function forcesMate(board: Board, move: number, moves: number): boolean {
  return having(board, move, () =>
    moves === 1
      ? !hasLegalMove(board)
      : legalMoves(board).every((reply) => having(board, reply, () => canMate(board, moves - 1))),
  );
}

export function canMate(board: Board, moves: number): boolean {
  return moves > 0 && legalMoves(board).some((move) => forcesMate(board, move, moves));
}

/** The move that puts off a mate for longest, looking up to `moves` ahead. */
export function longestDefence(board: Board, moves: number): number {
  let left = legalMoves(board);
  for (let length = 1; length <= moves; length++) {
    const lasting = left.filter((reply) => !having(board, reply, () => canMate(board, length)));
    if (lasting.length === 0) break;
    left = lasting;
  }
  return bestOf(board, left, 1);
}
