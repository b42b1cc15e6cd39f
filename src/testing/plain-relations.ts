import * as AT from "../nnue/relation-layout.ts";
import { relationTables } from "../nnue/relations.ts";
import { ADVISOR, CANNON, CHARIOT, ELEPHANT, GENERAL, HORSE, PAWN, POINTS, WALL } from "../rules/codes.ts";
import { reaches } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";

const CHEAPEST_FIRST = [PAWN, ADVISOR, ELEPHANT, HORSE, CANNON, CHARIOT, GENERAL];

/** Red's relations, as tables and keys, found by walking the board and asking the move generator. */
function redKeys(position: Position): [table: number, key: number][] {
  const board = position.toBoard();
  const { squares, counts } = board;
  const general = board.points[16];
  const keys: [number, number][] = [];
  const next = (from: number, step: number): number =>
    squares[from + step] ? from + step : next(from + step, step);
  const look = (row: number, from: number, step: number): void => {
    const near = squares[next(from, step)];
    const far = near === WALL ? WALL : squares[next(next(from, step), step)];
    const [first, second] = [near, far].map((piece) => (piece === WALL ? 7 : piece));
    if (near !== WALL || row >= 6) keys.push([AT.RAYS_AT, (row << 10) | (first << 5) | second]);
  };
  /** Walks a slider's line, since the board's occupancy does not know of a piece that is only imagined. */
  const takes = (from: number, to: number): boolean => {
    const kind = squares[from] & 7;
    if (kind !== CHARIOT && kind !== CANNON) return reaches(board, from, to);
    return [16, -16, 1, -1].some((step) => {
      const first = next(from, step);
      return kind === CHARIOT ? first === to : squares[first] !== WALL && next(first, step) === to;
    });
  };
  const bearers = (to: number, side: number): number[] => {
    const piece = squares[to];
    squares[to] = (16 >> side) | (piece & 7);
    const points = [...board.points.subarray(16 * side, 16 * side + 16)];
    const found = points.filter((from) => from !== 0 && from !== to && takes(from, to));
    squares[to] = piece;
    return found.map((from) => CHEAPEST_FIRST.indexOf(squares[from] & 7));
  };
  for (const from of board.points.subarray(0, 16).filter(Boolean)) {
    const kind = squares[from] & 7;
    const attackers = bearers(from, 1).reduce((bits, rank) => bits | (1 << rank), 0);
    if (attackers && kind !== GENERAL) {
      keys.push([AT.THREATS_AT, (kind << 10) | (Math.min(7, ...bearers(from, 0)) << 7) | attackers]);
    }
    if (kind === GENERAL) look((from & 15) === 7 ? 7 : 6, from, 16);
    if (kind === HORSE) {
      const legs = [16, -16, -1, 1].reduce((bits, leg, i) => bits | (squares[from + leg] ? 1 << i : 0), 0);
      keys.push([AT.LEGS_AT, (from << 4) | legs]);
    }
    if (kind === HORSE) {
      const safe = POINTS.filter((to) => reaches(board, from, to) && bearers(to, 1).length === 0);
      const ahead = safe.filter((to) => to > from + 24).length;
      keys.push([AT.ROOMS_AT, (from << 4) | (3 * Math.min(4, safe.length) + ahead)]);
    }
    for (const to of kind >= HORSE && kind <= CANNON && general !== 0 ? POINTS : []) {
      const inLine = ((from ^ to) & 15) === 0 ? ((to ^ general) & 15) === 0 : (to ^ general) < 16;
      if (!reaches(board, from, to) || (kind !== HORSE && (inLine || squares[to] !== 0))) continue;
      const way = ((kind - HORSE) << 12) | (bearers(to, 1).length > 0 ? 1 << 11 : 0);
      const key = way | ((12 - (general >> 4)) << 9) | ((general & 1) << 8) | to;
      const taken = squares[to];
      squares[to] = squares[from];
      const checks = takes(to, general);
      squares[to] = taken;
      // Two horses that reach one point make one input.
      if (checks && !(kind === HORSE && keys.some(([at, other]) => at === AT.CHECKS_AT && other === key)))
        keys.push([AT.CHECKS_AT, key]);
    }
    if (kind !== CHARIOT && kind !== CANNON) continue;
    const cannon = kind === CANNON ? 1 : 0;
    const [up, down, right, left] = [16, -16, 1, -1].map((step) => next(from, step));
    keys.push([AT.SPANS_AT, (cannon << 13) | ((from & 15) << 8) | (up & 0xf0) | (down >> 4)]);
    keys.push([
      AT.SPANS_AT,
      (cannon << 13) | (1 << 12) | ((from >> 4) << 8) | ((right & 15) << 4) | (left & 15),
    ]);
    for (const [way, step] of [16, -16, 1, -1].entries()) {
      look(3 * cannon + Math.min(2, way), from, step);
      const line = way > 1 ? 0 : (from & 15) === 7 ? 2 : 1;
      for (let at = next(from, step), screens = 0; squares[at] !== WALL; at = next(at, step), screens++) {
        if (at === general) keys.push([AT.AIMS_AT, (cannon << 4) | (line << 2) | Math.min(3, screens)]);
      }
    }
  }
  const pack = (pieces: number[]): number =>
    pieces.reduce((key, piece) => 4 * key + Math.min(3, counts[piece]), 0);
  const [own, other] = [8, 16].map((side) => [CHARIOT, HORSE, CANNON].map((kind) => side | kind));
  keys.push([AT.SIEGES_AT, pack([8 | PAWN, ...own, 16 | ADVISOR, 16 | ELEPHANT])]);
  keys.push([AT.BALANCES_AT, pack([...own, ...other])]);
  keys.push([AT.SCREENS_AT, pack([8 | CANNON, 8 | ADVISOR, 8 | ELEPHANT])]);
  return keys;
}

/** The relations that a position switches on. */
export function plainRelations(position: Position): number[] {
  const words = new Uint16Array(relationTables().bytes.buffer);
  const mover = position.turn === "red" ? position : position.colorsSwapped();
  return [mover, mover.colorsSwapped()].flatMap((seen, side) =>
    redKeys(seen).map(([table, key]) => side * AT.SIDE_RELATIONS + words[table / 2 + key]),
  );
}
