// Games as arrays of integer moves, and the search for a position in them. No position is indexed: replaying
// the hash alone is quick enough, and a game is left as soon as it has too few pieces or its pawns are too far.
import type { RecordedMove } from "../game/record.ts";
import { depthFirst } from "../game/walk.ts";
import type { Board } from "../rules/board.ts";
import { encodeMove, PAWN, rankOf } from "../rules/codes.ts";
import { BLACK_TO_MOVE_HIGH, BLACK_TO_MOVE_LOW, KEYS } from "../rules/zobrist.ts";
import { bothKeys, keyOfHash } from "./key.ts";

/** Takes back one move, on the way to a variation. No move has this code. */
const BACK = 1;

/** The main line, and after it the variations, each reached by taking moves back. */
export function encodeLines(moves: readonly RecordedMove[]): Uint16Array {
  const codes: number[] = [];
  let depth = 0;
  depthFirst([{ line: moves, ply: 0 }], ({ line, ply }) => {
    for (; depth > ply; depth--) codes.push(BACK);
    const branches: { line: RecordedMove[]; ply: number }[] = [];
    for (const { move, variations } of line) {
      for (const other of variations ?? []) branches.push({ line: other, ply: depth });
      codes.push(encodeMove(move));
      depth++;
    }
    return branches.reverse();
  });
  return Uint16Array.from(codes);
}

/** What can only dwindle: one for each piece, and one for each step that a pawn can still advance. */
function reserveOf(piece: number, point: number): number {
  if ((piece & 7) !== PAWN) return piece === 0 ? 0 : 1;
  return 1 + (piece & 16 ? rankOf(point) : 9 - rankOf(point));
}

const RESERVES = Uint8Array.from({ length: 24 << 8 }, (_, i) => reserveOf(i >> 8, i & 255));

/** A start, prepared once for all the games that have it. */
export interface LineStart {
  squares: Uint8Array;
  low: number;
  high: number;
  /** No move raises this, and a position and its mirror image have the same. */
  reserve: number;
}

export function lineStart(board: Board): LineStart {
  let reserve = 0;
  for (const point of board.points) if (point !== 0) reserve += RESERVES[(board.squares[point] << 8) | point];
  return { squares: board.squares.slice(), low: board.hashLow(), high: board.hashHigh(), reserve };
}

/** Looks for one position, or its mirror image, in many games. */
export class PositionFinder {
  /** Whether the latest find was of the mirror image. */
  mirrored = false;
  readonly symmetric: boolean;
  private readonly keys: [own: number, mirrored: number];
  private readonly lows: Int32Array;
  private readonly reserve: number;
  private readonly squares = new Uint8Array(256);
  /** Each move that is made, with the piece that it took. */
  private made = new Int32Array(1024);

  constructor(board: Board) {
    this.keys = bothKeys(board);
    this.lows = Int32Array.from(this.keys);
    this.symmetric = this.keys[0] === this.keys[1];
    this.reserve = lineStart(board).reserve;
  }

  /**
   * The first place from `begin` to `end` at which `codes` have reached the position, or -1. The next move is
   * at that place. The first `plies` codes are the main line; any after them are variations.
   */
  find(
    start: LineStart,
    codes: Uint16Array,
    begin: number,
    plies: number,
    end: number = begin + plies,
  ): number {
    const { squares, reserve: wanted } = this;
    const ownLow = this.lows[0];
    const mirrorLow = this.lows[1];
    const branches = end > begin + plies;
    if (end - begin > this.made.length) this.made = new Int32Array(end - begin);
    const made = this.made;
    let { low, high, reserve } = start;
    let depth = 0;
    squares.set(start.squares);
    for (let at = begin; ; at++) {
      if (low === ownLow || low === mirrorLow) {
        const which = this.keys.indexOf(keyOfHash(high, low));
        this.mirrored = which === 1;
        if (which >= 0) return at;
      }
      if (at === end || (reserve < wanted && !branches)) return -1;
      const back = codes[at] === BACK;
      const move = back ? made[--depth] : codes[at];
      const from = move & 255;
      const to = (move >> 8) & 255;
      const piece = squares[back ? to : from];
      const captured = back ? move >> 16 : squares[to];
      squares[from] = back ? piece : 0;
      squares[to] = back ? captured : piece;
      if (!back) made[depth++] = move | (captured << 16);
      const left = (piece << 8) | from;
      const reached = (piece << 8) | to;
      const taken = (captured << 8) | to;
      low ^= KEYS[left << 1] ^ KEYS[reached << 1] ^ KEYS[taken << 1] ^ BLACK_TO_MOVE_LOW;
      high ^= KEYS[(left << 1) + 1] ^ KEYS[(reached << 1) + 1] ^ KEYS[(taken << 1) + 1] ^ BLACK_TO_MOVE_HIGH;
      reserve += RESERVES[reached] - RESERVES[left] - RESERVES[taken];
    }
  }
}
