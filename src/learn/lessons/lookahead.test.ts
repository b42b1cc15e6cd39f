import { expect, test } from "vitest";
import { seededRandom } from "../../base/random.ts";
import type { Position } from "../../rules/index.ts";
import { scatter } from "../../testing/sparse-positions.ts";
import { forcedLead } from "./lookahead.ts";

const WORTH = { general: 0, advisor: 2, elephant: 2, horse: 4, cannon: 4, chariot: 9, pawn: 1 };

/** Every line to its end, with nothing cut off or sorted. */
function plainLead(position: Position, plies: number): number {
  const now = position.pieces.reduce(
    (sum, { color, role }) => sum + (color === position.turn ? 100 : -100) * WORTH[role],
    0,
  );
  const mustMove = plies > 0 || position.inCheck;
  const moves = position.legalMoves().filter((move) => mustMove || position.pieceAt(move.slice(2)));
  return Math.max(
    mustMove ? -100_000 : now,
    ...moves.map((move) => -plainLead(position.play(move), plies - 1)),
  );
}

test("the look-ahead finds what a plain search does", () => {
  const random = seededRandom(7);
  for (let round = 0; round < 12; round++) {
    const position = scatter(round % 2 ? "KNCkanc" : "KRPkrb", random);
    expect(forcedLead(position.toBoard(), 2)).toBeCloseTo(plainLead(position, 2));
  }
});
