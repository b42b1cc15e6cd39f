import fc from "fast-check";
import { type Random, seededRandom } from "../base/random.ts";
import type { Board } from "../rules/board.ts";
import { COLORS, decodeSquare, POINTS, ROLES } from "../rules/codes.ts";
import { canStand } from "../rules/geometry.ts";
import { legalMoves } from "../rules/moves.ts";
import { Position } from "../rules/position.ts";
import { findSetupProblems } from "../rules/setup.ts";
import type { PlacedPiece, Setup } from "../rules/types.ts";

function scatter(random: Random): Setup {
  const share = 0.15 + 0.85 * random();
  const pieces: PlacedPiece[] = [];
  for (const { color, role } of Position.initial().pieces) {
    const points = POINTS.filter((point) => canStand(COLORS.indexOf(color), ROLES.indexOf(role), point));
    const square = decodeSquare(points[Math.floor(random() * points.length)]);
    const wanted = role === "general" || random() < share;
    if (wanted && !pieces.some((piece) => piece.square === square)) pieces.push({ color, role, square });
  }
  return { pieces, turn: random() < 0.5 ? "red" : "black" };
}

/** Legal positions with the pieces thrown anywhere, which are far richer in checks and pins than games are. */
export const anyPosition: fc.Arbitrary<Position> = fc.noBias(fc.integer()).map((seed) => {
  const random = seededRandom(seed);
  for (;;) {
    const setup = scatter(random);
    if (findSetupProblems(setup).length === 0) return Position.fromSetup(setup);
  }
});

/** One of the legal moves, or `undefined` if there is none. */
export function randomMove(board: Board, random: Random): number | undefined {
  const moves = legalMoves(board);
  return moves[Math.floor(random() * moves.length)];
}
