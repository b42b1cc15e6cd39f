import type { Random } from "../base/random.ts";
import type { Table } from "../endgame/table.ts";
import { ILLEGAL, scoreOf } from "../endgame/values.ts";
import { ENDINGS, endingOf } from "../nnue/features.ts";
import { Board } from "../rules/board.ts";
import { RED } from "../rules/codes.ts";
import { legalMoves } from "../rules/moves.ts";
import { type Dataset, UNFINISHED } from "./samples.ts";

/** Positions from tables, as a share of those from games. */
const TABLE_SHARE = 0.08;
const DISCOUNT_SAMPLES = 2000;
/** Some of a lead is always left, so that the search still makes the best of it. */
const MOST_DISCOUNT = 232;
/** A win is worth less the longer it takes, which shows the search the way, but never too little to play for. */
const WIN_CP = 1300;
const CP_PER_PLY = 14;
const LEAST_WIN_CP = 550;

/**
 * Sets the board to a random position of a table with no check and no capture for the side to move, and
 * returns the table's score for it.
 */
export function drawQuietPosition(table: Table, board: Board, random: Random): number {
  for (;;) {
    const entry = Math.floor(random() * table.layout.entries);
    const value = table.valueAt(entry);
    if (value === ILLEGAL || !table.layout.place(board, entry) || board.inCheck()) continue;
    const moves = legalMoves(board);
    if (moves.length > 0 && moves.every((move) => board.squares[move >> 8] === 0)) {
      return scoreOf(value, board.side === RED);
    }
  }
}

/** Adds positions of endings, labelled with their exact results. Large endings have more to teach, and get more. */
export function addTableSamples(dataset: Dataset, tables: readonly Table[], random: Random): void {
  const board = new Board();
  const weights = tables.map(({ layout }) => layout.entries ** 0.125);
  const unit = (TABLE_SHARE * dataset.training.count) / weights.reduce((sum, weight) => sum + weight);
  for (const [i, table] of tables.entries()) {
    for (let n = 0; n < unit * weights[i]; n++) {
      const score = drawQuietPosition(table, board, random);
      const worth = Math.max(LEAST_WIN_CP, WIN_CP - CP_PER_PLY * Math.abs(score));
      dataset.training.add(board, Math.sign(score) * worth, UNFINISHED);
    }
  }
}

/**
 * A network's `discounts`. A search finds the leaf that its network overrates most, so a small error makes a
 * draw look won. Where the defender often holds, the lead is therefore cut, and the search must find the win.
 */
export function measureDiscounts(tables: readonly Table[], random: Random): Int16Array {
  const board = new Board();
  const [won, all] = [new Int32Array(ENDINGS), new Int32Array(ENDINGS)];
  for (const table of tables) {
    for (let n = 0; n < DISCOUNT_SAMPLES; n++) {
      const score = drawQuietPosition(table, board, random);
      if (board.side === RED) continue;
      all[endingOf(board.counts, RED)]++;
      if (score < 0) won[endingOf(board.counts, RED)]++;
    }
  }
  return Int16Array.from(all, (count, i) => (count === 0 ? 0 : MOST_DISCOUNT * (1 - (won[i] / count) ** 3)));
}
