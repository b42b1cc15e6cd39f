import type { Dialect, RankBase } from "../../notation/move-name.ts";
import { readings } from "../../notation/resolve.ts";
import { Board } from "../../rules/board.ts";
import { COLORS } from "../../rules/codes.ts";
import { loadSetup } from "../../rules/setup.ts";
import type { Setup } from "../../rules/types.ts";
import type { DraftMove } from "./draft.ts";

/** How far the moves after a doubtful one are followed. */
export const HORIZON = 400;

const INITIAL_EFFORT = 2_000_000;
/** The effort that each move of a file adds, so that the time spent on a file stays in proportion to it. */
export const ALLOWANCE = 100;

/** Tries lines on a board, and leaves it as it was. */
export class Lookahead {
  readonly board = new Board();
  /** What may still be spent on trying readings and repairs, in moves made. */
  readonly effort = { left: INITIAL_EFFORT };
  base: RankBase = 0;
  /** The dialect that the file's earlier games have shown. */
  dialect: Dialect | undefined;

  readings({ name }: DraftMove): number[] {
    return name ? readings(this.board, name, this.base) : [];
  }

  /** How many moves from `line[start]` on are legal in a row, at best, over all readings of ambiguous ones. */
  legalRun(line: readonly DraftMove[], start: number, most = HORIZON): number {
    const { board, effort } = this;
    const goal = Math.min(line.length - start, most);
    const origin = board.ply;
    const untried: [depth: number, move: number][] = [];
    // Many ambiguous moves in a row would multiply, so backtracking has a limit of its own.
    let retries = 64;
    let best = 0;
    for (let depth = 0; depth < goal; depth++) {
      const moves = this.readings(line[start + depth]);
      for (let i = moves.length - 1; i > 0; i--) untried.push([depth, moves[i]]);
      let move = moves[0];
      if (moves.length === 0) {
        const other = untried.pop();
        if (!other || retries-- === 0 || effort.left <= 0) break;
        [depth, move] = other;
        while (board.ply > origin + depth) board.unmake();
      }
      board.make(move);
      effort.left--;
      best = Math.max(best, depth + 1);
    }
    while (board.ply > origin) board.unmake();
    return best;
  }

  /** `legalRun` from a start whose side to move may be wrong, which costs half a move. The board is reset. */
  openingRun(line: readonly DraftMove[], setup: Setup): number {
    const runs = COLORS.map((turn) => {
      loadSetup(this.board, { ...setup, turn });
      return this.legalRun(line, 0) - (turn === setup.turn ? 0 : 0.5);
    });
    return Math.max(...runs);
  }

  /** `legalRun` for the moves after `line[index]`, with `move` played in its place. */
  legalAfter(move: number, line: readonly DraftMove[], index: number): number {
    this.board.make(move);
    const run = this.legalRun(line, index + 1);
    this.board.unmake();
    return run;
  }
}
