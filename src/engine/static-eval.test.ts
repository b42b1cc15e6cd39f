import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { Evaluator } from "../nnue/evaluator.ts";
import { loadWeights } from "../nnue/weights.ts";
import { shippedNetwork } from "../node/engine.ts";
import { Position } from "../rules/position.ts";
import { anyPosition, randomMove } from "../testing/positions.ts";
import { Correction } from "./correction.ts";
import { HashTable, tableBytes } from "./hash-table.ts";
import { History } from "./history.ts";
import { DEFAULT_TUNING } from "./parameters.ts";
import { NO_SCORE } from "./score.ts";
import { StaticEval } from "./static-eval.ts";

test("a rough score is kept while the window stays away, and replaced for good once it comes near", () => {
  const board = Position.initial().play("h2h9").toBoard();
  const evaluator = new Evaluator(loadWeights(shippedNetwork()));
  evaluator.reset(board);
  const exact = evaluator.evaluate(board) & -2;
  const table = new HashTable(new ArrayBuffer(tableBytes(0)));
  table.store(1, 1, 0, 0, NO_SCORE, 0, 0, 0);
  const entry = table.find(1, 1);
  const evaluation = new StaticEval(board, evaluator, table, DEFAULT_TUNING);

  const rough = evaluation.raw(entry, 3000, 3001);
  expect(rough & 1).toBe(1);
  expect(table.staticEval(entry)).toBe(rough);
  expect(evaluation.raw(entry, -3001, -3000)).toBe(rough);
  expect(evaluation.raw(entry, rough - 50, rough + 50)).toBe(exact);
  expect(evaluation.raw(entry, 3000, 3001)).toBe(exact);
});

test("what the correction learns at the end of a line, it knows when the same position is the root", () => {
  fc.assert(
    fc.property(anyPosition, fc.integer(), (position, seed) => {
      const board = position.toBoard();
      const correction = new Correction(board, new History(DEFAULT_TUNING));
      const random = seededRandom(seed);
      correction.begin();
      for (let move = randomMove(board, random); move && board.ply < 40; move = randomMove(board, random)) {
        correction.noteMove(move, board.ply);
        board.make(move);
      }
      correction.observe(board.ply, 300, 4);
      const learnt = correction.expected(board.ply);
      expect(learnt).toBeGreaterThan(100);
      correction.begin();
      expect(correction.expected(0)).toBe(learnt);
    }),
    { numRuns: 40 },
  );
});
