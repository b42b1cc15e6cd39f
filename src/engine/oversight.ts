import { mix32 } from "../base/random.ts";
import type { Board } from "../rules/board.ts";
import { CANNON, HORSE } from "../rules/codes.ts";

/**
 * Whether a player who misses `rate` in 1024 of ordinary moves misses this one. As with people, long,
 * backward, horse and cannon moves are harder to see, and taking the piece that has just moved is easy.
 * One seed gives one answer, so a blind spot stays put for a whole search.
 */
export function overlooks(board: Board, move: number, rate: number, seed: number): boolean {
  const from = move & 255;
  const to = move >> 8;
  const kind = board.squares[from] & 7;
  const ranks = (to >> 4) - (from >> 4);
  let eighths = 6;
  if (Math.abs(ranks) + Math.abs((to & 15) - (from & 15)) > 3) eighths += 3;
  if (board.side === 0 ? ranks < 0 : ranks > 0) eighths += 2;
  if (kind === CANNON || kind === HORSE) eighths += 2;
  if (to === board.moveAt(board.ply) >> 8) eighths >>= 1;
  return (mix32(seed ^ move) & 1023) < (rate * eighths) >> 3;
}
