// Who attacks and protects what. Nothing here asks whose turn it is, and each board is left as it was found.
import { Board } from "../rules/board.ts";
import { fileOf, GENERAL, kindOf, moveOf, POINTS, rankOf, sideOf } from "../rules/codes.ts";
import { hasLegalMove, legalMoves, reaches } from "../rules/moves.ts";

/** The textbook value of each kind, in hundredths of a pawn. Pieces of one value make an equal trade. */
export const VALUES: readonly number[] = [0, 200, 200, 400, 900, 400, 100];

/** Mates by checks are looked for up to this many moves: as far as a player sees a threat. */
const THREAT_MOVES = 3;

export const kindAt = (board: Board, point: number): number => kindOf(board.squares[point]);
export const sideAt = (board: Board, point: number): number => sideOf(board.squares[point]);
export const valueAt = (board: Board, point: number): number => VALUES[kindAt(board, point)];
export const generalOf = (board: Board, side: number): number => board.points[side << 4];

/** The points of a side's pieces, or of those of one kind. */
export function piecesOf(board: Board, side: number, kind?: number): number[] {
  return [...board.points.subarray(side << 4, (side + 1) << 4)].filter(
    (point) => point !== 0 && (kind === undefined || kindAt(board, point) === kind),
  );
}

/** A copy with `side` to move and, if `lifted` is a point, without the piece on it. */
export function copyOf(board: Board, side: number, lifted = 0): Board {
  const copy = new Board();
  for (const point of board.points)
    if (point !== 0 && point !== lifted) copy.put(board.squares[point], point);
  copy.begin(side);
  return copy;
}

/** What `look` finds after a move. */
export function having<Found>(board: Board, move: number, look: () => Found): Found {
  board.make(move);
  const found = look();
  board.unmake();
  return found;
}

/** What `look` finds once the piece on `from` has gone to `to`. */
export function after<Found>(board: Board, from: number, to: number, look: () => Found): Found {
  return having(board, moveOf(from, to), look);
}

/** Where the piece on a point may go without exposing its general. */
export function destinations(board: Board, from: number): number[] {
  return POINTS.filter((to) => to !== from && reaches(board, from, to) && board.isSafe(from, to));
}

/** The enemy pieces that may take the piece on a point. */
export function takers(board: Board, point: number): number[] {
  return piecesOf(board, sideAt(board, point) ^ 1).filter(
    (from) => reaches(board, from, point) && board.isSafe(from, point),
  );
}

/** What a capture wins once both sides have taken on that point for as long as it pays. */
export function exchangeGain(board: Board, from: number, to: number): number {
  return valueAt(board, to) - after(board, from, to, () => threatOn(board, to));
}

/** The most that the enemy wins by taking the piece on a point; 0 if taking does not pay. */
export function threatOn(board: Board, point: number): number {
  if (kindAt(board, point) === GENERAL) return 0;
  return Math.max(0, ...takers(board, point).map((from) => exchangeGain(board, from, point)));
}

/** Whether the piece on `from` gives check on `to`, or would win something by taking there. */
export function threatens(board: Board, from: number, to: number): boolean {
  if (!reaches(board, from, to)) return false;
  return kindAt(board, to) === GENERAL || (board.isSafe(from, to) && exchangeGain(board, from, to) > 0);
}

/** The pieces that could take back if the piece on `from` took on `to`. */
export function protectors(board: Board, from: number, to: number): number[] {
  return after(board, from, to, () => takers(board, to));
}

/** The step that leads along a rank or file from one point to another, or 0 if none does. */
function stepTowards(from: number, to: number): number {
  if (rankOf(from) === rankOf(to)) return Math.sign(to - from);
  return fileOf(from) === fileOf(to) ? 16 * Math.sign(to - from) : 0;
}

/** The pieces between two points of a rank or file, or `undefined` if they share neither. */
export function between(board: Board, from: number, to: number): number[] | undefined {
  const step = stepTowards(from, to);
  if (step === 0) return undefined;
  const found: number[] = [];
  for (let point = from + step; point !== to; point += step) if (board.squares[point]) found.push(point);
  return found;
}

/** A check with which the side to move mates in at most `moves`, checking all the way. */
function matingCheck(board: Board, moves: number): number | undefined {
  const mates = (): boolean =>
    moves === 1
      ? !hasLegalMove(board)
      : legalMoves(board).every((reply) =>
          having(board, reply, () => matingCheck(board, moves - 1) !== undefined),
        );
  return legalMoves(board).find((check) => board.givesCheck(check) && having(board, check, mates));
}

/** The move with which `side` would begin a short mate if it were to move. A check is not such a threat. */
export function mateThreat(board: Board, side: number): number | undefined {
  if (board.isAttacked(side ^ 1)) return undefined;
  const copy = copyOf(board, side);
  for (let moves = 1; moves <= THREAT_MOVES; moves++) {
    const check = matingCheck(copy, moves);
    if (check !== undefined) return check;
  }
  return undefined;
}
