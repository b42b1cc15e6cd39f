import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFen } from "../notation/fen.ts";
import { decodeMove } from "../rules/codes.ts";
import { legalMoves, MAX_MOVES } from "../rules/moves.ts";
import { anyPosition } from "../testing/positions.ts";
import { findQuietMate, pressureOf } from "./attack.ts";
import { generateQuietChecks } from "./checks.ts";

const list = new Int32Array(2 * MAX_MOVES);

/** The legal moves that capture nothing, and after which `wanted` holds. */
function quietMoves(board, wanted: () => boolean) {
  return legalMoves(board).filter((move) => {
    if (board.squares[move >> 8] !== 0) return false;
    board.make(move);
    const found = wanted();
    board.unmake();
    return found;
  });
}

test("the quiet checks are those that trying every move finds, each once", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const board = position.toBoard();
      const found = [...list.subarray(3, generateQuietChecks(board, list, 3))];
      const plain = quietMoves(board, () => board.isAttacked(board.side));
      expect(found.filter((move) => board.isLegal(move)).toSorted()).toEqual(plain.toSorted());
    }),
    { numRuns: 1500 },
  );
});

test("a quiet mate in one is found exactly where there is one", () => {
  let mates = 0;
  fc.assert(
    fc.property(anyPosition, (position) => {
      const board = position.toBoard();
      const plain = quietMoves(board, () => board.inCheck() && legalMoves(board).length === 0);
      expect(plain.length > 0 ? plain : [0]).toContain(findQuietMate(board, list));
      mates += plain.length;
    }),
    { numRuns: 1500 },
  );
  expect(mates).toBeGreaterThan(5);
});

test("a piece that steps in as a cannon's screen can mate", () => {
  const board = parseFen("3aka3/9/9/9/9/9/3C5/9/4C4/3K5 w").toBoard();
  expect(decodeMove(findQuietMate(board, list))).toBe("d3e3");
});

test.each([
  [0, "at the start", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"],
  [1, "with a central cannon", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w"],
  [0, "for the other side", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b"],
  [5, "with two pieces against a bare general", "4k4/9/9/1R5N1/9/9/9/9/9/3K5 w"],
])("the pressure is %i %s", (pressure, _, fen) => {
  const position = parseFen(fen);
  expect(pressureOf(position.toBoard())).toBe(pressure);
  expect(pressureOf(position.colorsSwapped().toBoard())).toBe(pressure);
});
