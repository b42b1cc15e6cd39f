import { balance, type Capture, capturesIn, withoutTrades, worth } from "../motifs/material.ts";
import { Replay } from "../motifs/replay.ts";
import { COLORS, decodePiece, decodeSquare, encodeSquare, sideOf } from "../rules/codes.ts";
import type { Position } from "../rules/position.ts";
import type { Color, Move, Role, Square } from "../rules/types.ts";
import type { MaterialReason } from "./types.ts";

const PAWN_CP = 100;
/** Less than an advisor is not called the loss of a piece. */
export const LEAST_GAIN = 200;
/** A capture later than this is too far off to check on a board. */
const LONGEST_CLAIM = 10;
/** A gain must last for this many plies after the line that is shown. */
export const LASTING_PLIES = 4;
/** A shorter line is the better story if it shows this much of all that is won, or about a chariot. */
const MOST_OF_IT = 0.7;
const PLENTY_CP = 800;
/** How much of a line `findGain` looks at. */
export const EVIDENCE_PLIES: number = LONGEST_CLAIM + LASTING_PLIES;

export interface Gain extends Pick<MaterialReason, "piece" | "captureIndex" | "inReturn" | "line"> {
  /** What else the loser loses. */
  besides: Role[];
  /** In hundredths of a pawn. */
  value: number;
}

/** Where the piece that is won stands at the start of the line. */
export function prizeAtStart(
  start: Position,
  { line, captureIndex, piece }: Omit<Gain, "value" | "besides">,
): Square {
  return decodeSquare(new Replay(start, line).follow(encodeSquare(piece.square), captureIndex, 0));
}

/**
 * The shortest beginning of a line in which `winner` wins most of the material that it wins and keeps. It ends
 * with the loser's move, so that the loser has had its chance to take back.
 */
export function findGain(start: Position, line: readonly Move[], winner: Color): Gain | undefined {
  const side = COLORS.indexOf(winner);
  const captures = capturesIn(new Replay(start, line.slice(0, EVIDENCE_PLIES)));
  const upTo = (plies: number): Capture[] => captures.filter(({ index }) => index < plies);
  const roles = (some: Capture[]): Role[] => some.map(({ piece }) => decodePiece(piece).role);
  const last = Math.min(LONGEST_CLAIM, line.length - LASTING_PLIES);
  const gains: Gain[] = [];
  for (let plies = start.turn === winner ? 2 : 3; plies <= last; plies += 2) {
    const value = balance(upTo(plies), side);
    // A pawn taken back changes nothing.
    const least = Math.max(LEAST_GAIN, value - PAWN_CP);
    if ([0, 2, LASTING_PLIES].some((more) => balance(upTo(plies + more), side) < least)) continue;
    const left = withoutTrades(upTo(plies));
    const [prize, ...besides] = left.filter(({ piece }) => sideOf(piece) !== side);
    if (worth(prize) < LEAST_GAIN) continue;
    gains.push({
      piece: { ...decodePiece(prize.piece), square: decodeSquare(prize.point) },
      captureIndex: prize.index,
      inReturn: roles(left.filter(({ piece }) => sideOf(piece) === side)),
      besides: roles(besides),
      line: line.slice(0, plies),
      value,
    });
  }
  const most = Math.max(...gains.map(({ value }) => value));
  return gains.find(({ value }) => value >= Math.min(MOST_OF_IT * most, PLENTY_CP));
}
