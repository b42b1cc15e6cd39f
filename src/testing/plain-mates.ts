import type { Board } from "../rules/board.ts";
import { legalMoves } from "../rules/moves.ts";

/** Whether every defence is mated within so many further moves, by trying them all. */
export function isLost(board: Board, moves: number): boolean {
  const after = (move: number, ask: () => boolean) => {
    board.make(move);
    const answer = ask();
    board.unmake();
    return answer;
  };
  const mates = () => {
    const checksFirst = legalMoves(board).sort((a, b) => +board.givesCheck(b) - +board.givesCheck(a));
    return checksFirst.some((move) => after(move, () => isLost(board, moves - 1)));
  };
  return legalMoves(board).every((move) => moves > 0 && after(move, mates));
}
