// The one key by which the book, the explorer, repertoires and the library know a position.
import { InputError } from "../base/errors.ts";
import { parseFen } from "../notation/fen.ts";
import { Board } from "../rules/board.ts";
import { mirrorPoint } from "../rules/codes.ts";

export interface PositionKey {
  /** 48 bits, the same for a position and its mirror image. Books are indexed by it, so it never changes. */
  key: number;
  /** The key is that of the mirror image: a move is mirrored on its way to or from what the key indexes. */
  mirrored: boolean;
  /** The position is its own mirror image, so a move and its mirror image lead to the same key. */
  symmetric: boolean;
}

const mirror = new Board();

/** The key of a position as it stands, from the halves of its hash. */
export function keyOfHash(high: number, low: number): number {
  return (high >>> 16) * 2 ** 32 + (low >>> 0);
}

/** The keys of a position as it stands and of its mirror image. */
export function bothKeys(board: Board): [own: number, mirrored: number] {
  mirror.clear();
  for (const point of board.points) if (point !== 0) mirror.put(board.squares[point], mirrorPoint(point));
  mirror.begin(board.side);
  return [keyOfHash(board.hashHigh(), board.hashLow()), keyOfHash(mirror.hashHigh(), mirror.hashLow())];
}

/** A position and its mirror image share the lower of their two keys. */
export function positionKey(board: Board): PositionKey {
  const [own, other] = bothKeys(board);
  return { key: Math.min(own, other), mirrored: other < own, symmetric: other === own };
}

/** What a FEN may stand for: either side's move, if it names none. Throws an `InputError` if it is impossible. */
export function boardsOf(fen: string): Board[] {
  if (/\S\s+\S/.test(fen)) return [parseFen(fen).toBoard()];
  const boards = ["w", "b"].flatMap((side) => {
    try {
      return parseFen(`${fen.trim()} ${side}`).toBoard();
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return boards.length > 0 ? boards : [parseFen(fen).toBoard()];
}
