// Pieces that stand one behind another on a rank or file.
import type { Board } from "../rules/board.ts";
import { ADVISOR, CANNON, CHARIOT, GENERAL } from "../rules/codes.ts";
import {
  between,
  copyOf,
  exchangeGain,
  kindAt,
  piecesOf,
  sideAt,
  threatens,
  threatOn,
  VALUES,
  valueAt,
} from "./attacks.ts";

/** A threat to a pawn makes no tactic. */
export const isTarget = (board: Board, point: number): boolean =>
  kindAt(board, point) === GENERAL || valueAt(board, point) >= VALUES[ADVISOR];

/** A chariot, cannon or general that would strike a piece behind the one on `point`, were that to leave. */
export function lineThrough(
  board: Board,
  point: number,
): { striker: number; behind: number; gain: number }[] {
  const side = sideAt(board, point);
  const lifted = copyOf(board, side, point);
  return piecesOf(board, side ^ 1).flatMap((striker) =>
    piecesOf(lifted, side).flatMap((behind) => {
      const screens = between(board, striker, behind);
      if (!screens?.includes(point)) return [];
      const kind = kindAt(board, striker);
      const general = kindAt(board, behind) === GENERAL;
      const slides = kind === CHARIOT || kind === CANNON;
      const strikes = slides ? threatens(lifted, striker, behind) : kind === GENERAL && general;
      if (!strikes || screens.length !== (kind === CANNON ? 2 : 1)) return [];
      return [{ striker, behind, gain: general ? Infinity : exchangeGain(lifted, striker, behind) }];
    }),
  );
}

/** The pinning piece, the pinned one and the one behind, if leaving would cost at least `stake`. */
export function pinOn(board: Board, point: number, stake: number): number[] | undefined {
  if (kindAt(board, point) === GENERAL) return undefined;
  const found = lineThrough(board, point).find(
    ({ behind, gain }) => gain >= stake && isTarget(board, behind) && threatOn(board, behind) < gain,
  );
  return found && [found.striker, point, found.behind];
}
