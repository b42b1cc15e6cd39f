import type { Position } from "../rules/position.ts";
import type { Color, Move, PlacedPiece, Role } from "../rules/types.ts";
import type { MaterialReason } from "./types.ts";

/** The textbook values, in hundredths of a pawn. Pieces of one value make an equal trade. */
const VALUES: Record<Role, number> = {
  general: 0,
  advisor: 200,
  elephant: 200,
  horse: 400,
  chariot: 900,
  cannon: 400,
  pawn: 100,
};

/** Less than an advisor is seldom the reason why a move was bad. */
export const LEAST_GAIN = 200;
/** A capture later than this is too far off to check on a board. */
const LONGEST_CLAIM = 10;
/** A gain must last for this many plies after the line that is shown. */
const LASTING_PLIES = 4;
/** How much of a line `findGain` looks at. */
export const EVIDENCE_PLIES: number = LONGEST_CLAIM + LASTING_PLIES;

interface Capture {
  index: number;
  piece: PlacedPiece;
}

function capturesIn(start: Position, line: readonly Move[]): Capture[] {
  const captures: Capture[] = [];
  let position = start;
  for (const [index, move] of line.entries()) {
    const square = move.slice(2);
    const piece = position.pieceAt(square);
    if (piece) captures.push({ index, piece: { ...piece, square } });
    position = position.play(move);
  }
  return captures;
}

/** What `winner` is up after the first `plies` moves. */
function balance(captures: readonly Capture[], winner: Color, plies: number): number {
  return captures
    .filter(({ index }) => index < plies)
    .reduce((sum, { piece }) => sum + (piece.color === winner ? -1 : 1) * VALUES[piece.role], 0);
}

/** The captures that remain when equal trades are set aside, neighbours in the line being paired first. */
function withoutTrades(captures: readonly Capture[]): Capture[] {
  const left: Capture[] = [];
  for (const capture of captures) {
    const { color, role } = capture.piece;
    const match = left.findLastIndex(
      ({ piece }) => piece.color !== color && VALUES[piece.role] === VALUES[role],
    );
    if (match < 0) left.push(capture);
    else left.splice(match, 1);
  }
  return left;
}

export interface Gain extends Omit<MaterialReason, "kind"> {
  /** In hundredths of a pawn. */
  value: number;
}

/**
 * The shortest beginning of a line in which `winner` wins material and keeps it. It ends with the loser's
 * move, so that the loser has had its chance to take back.
 */
export function findGain(start: Position, line: readonly Move[], winner: Color): Gain | undefined {
  const captures = capturesIn(start, line.slice(0, EVIDENCE_PLIES));
  const last = Math.min(LONGEST_CLAIM, line.length - LASTING_PLIES);
  for (let plies = start.turn === winner ? 2 : 3; plies <= last; plies += 2) {
    const value = balance(captures, winner, plies);
    const later = [2, LASTING_PLIES].map((more) => balance(captures, winner, plies + more));
    // A pawn taken back changes nothing; a larger gain just ahead is the better story.
    const lasts = later.every((then) => then >= LEAST_GAIN && then >= value - VALUES.pawn);
    if (value < LEAST_GAIN || !lasts || (plies + 2 <= last && Math.min(...later) >= 2 * value)) continue;
    const left = withoutTrades(captures.filter(({ index }) => index < plies));
    const [prize] = left
      .filter(({ piece }) => piece.color !== winner)
      .sort((a, b) => VALUES[b.piece.role] - VALUES[a.piece.role]);
    const inReturn = left.filter(({ piece }) => piece.color === winner).map(({ piece }) => piece.role);
    // The sentence names one piece, so that piece alone must outweigh what was given for it.
    if (VALUES[prize.piece.role] - inReturn.reduce((sum, role) => sum + VALUES[role], 0) < LEAST_GAIN)
      continue;
    return { piece: prize.piece, captureIndex: prize.index, inReturn, line: line.slice(0, plies), value };
  }
  return undefined;
}
