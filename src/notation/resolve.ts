import { type Board, FIRST_SLOT } from "../rules/board.ts";
import { ADVISOR, ELEPHANT, fileOf, HORSE, moveOf, PAWN, pointOf, RED, rankOf } from "../rules/codes.ts";
import { isPlayable } from "../rules/moves.ts";
import {
  type AbsoluteName,
  FRONT,
  fileNumber,
  INNER_FRONT,
  INNER_REAR,
  isRelative,
  MIDDLE,
  type MoveName,
  type RankBase,
  REAR,
  type RelativeName,
  SIDEWAYS,
  UNSAID,
} from "./move-name.ts";
import { countInTandem, tandemOrder } from "./tandem.ts";

function holdsPlace(board: Board, point: number, { place, file }: RelativeName): boolean {
  const ahead = countInTandem(board, point, true);
  const behind = countInTandem(board, point, false);
  if (ahead + behind === 0) return false;
  if (place === FRONT) return ahead === 0;
  if (place === REAR) return behind === 0;
  const inset = ahead + behind >= 3 ? 1 : 0;
  if (place === INNER_FRONT) return ahead === inset;
  if (place === INNER_REAR) return behind === inset;
  if (place === MIDDLE) return ahead === behind;
  // With a file, an ordinal counts along that file alone.
  return file === UNSAID ? tandemOrder(board, point)[place - 1] === point : ahead === place - 1;
}

/** Where a name sends the piece on `from`: 0 if it names another piece or no point of the board. */
function relativeTarget(board: Board, from: number, name: RelativeName): number {
  const { kind, action, amount } = name;
  const side = board.side;
  if (name.file !== UNSAID && name.file !== fileNumber(side, from)) return 0;
  if (name.place !== UNSAID && !holdsPlace(board, from, name)) return 0;
  let file = side === RED ? 9 - amount : amount - 1;
  let distance = amount;
  if (kind === HORSE) distance = Math.abs(file - fileOf(from)) === 1 ? 2 : 1;
  else if (kind === ELEPHANT) distance = 2;
  else if (kind === ADVISOR) distance = 1;
  else if (action !== SIDEWAYS) file = fileOf(from);
  const rank = rankOf(from) + (side === RED ? action : -action) * distance;
  return rank >= 0 && rank < 10 ? pointOf(file, rank) : 0;
}

function writtenPoint(file: number, rank: number, base: RankBase): number {
  return rank >= base && rank < 10 + base ? pointOf(file, rank - base) : 0;
}

function absoluteTarget(from: number, name: AbsoluteName, base: RankBase): number {
  if (name.fromFile !== UNSAID && name.fromFile !== fileOf(from)) return 0;
  if (name.fromRank !== UNSAID && name.fromRank - base !== rankOf(from)) return 0;
  return writtenPoint(name.toFile, name.toRank, base);
}

function collect(board: Board, name: MoveName, base: RankBase, onlyLegal: boolean): number[] {
  if (name.style === "coordinates") {
    const from = writtenPoint(name.fromFile, name.fromRank, base);
    const to = writtenPoint(name.toFile, name.toRank, base);
    const move = moveOf(from, to);
    return from !== 0 && to !== 0 && (!onlyLegal || isPlayable(board, move)) ? [move] : [];
  }
  let moves: number[] | undefined;
  for (let n = FIRST_SLOT[name.kind]; n < FIRST_SLOT[name.kind + 1]; n++) {
    const from = board.points[(board.side << 4) | n];
    if (from === 0) continue;
    const to = isRelative(name) ? relativeTarget(board, from, name) : absoluteTarget(from, name, base);
    const move = moveOf(from, to);
    if (to === 0 || (onlyLegal && !isPlayable(board, move))) continue;
    if (moves) moves.push(move);
    else moves = [move];
  }
  if (moves && moves.length > 1)
    moves.sort((a, b) => ((a & 255) - (b & 255)) * (board.side === RED ? -1 : 1));
  return moves ?? [];
}

/** The legal moves that a name can mean, the front piece's first. More than one makes it ambiguous. */
export function readings(board: Board, name: MoveName, base: RankBase = 0): number[] {
  return collect(board, name, base, true);
}

/** Of several readings, the one that custom gives: in WXF, a bare file names the middle pawn of three or five. */
export function customary(board: Board, name: MoveName, moves: readonly number[]): number | undefined {
  if (name.style !== "wxf" || name.kind !== PAWN || name.place !== UNSAID) return undefined;
  return moves.find((move) => holdsPlace(board, move & 255, { ...name, place: MIDDLE }));
}

/** The moves that a name describes, legal or not: for saying what is wrong with it. */
export function attempts(board: Board, name: MoveName, base: RankBase = 0): number[] {
  return collect(board, name, base, false);
}
