import type { Random } from "../base/random.ts";
import { COLORS, decodeSquare, POINTS, ROLES, rankOf } from "../rules/codes.ts";
import { canStand } from "../rules/geometry.ts";
import { Position } from "../rules/position.ts";
import { findSetupProblems } from "../rules/setup.ts";
import type { PlacedPiece, Setup } from "../rules/types.ts";

/** A legal position with Red to move and these pieces, such as "KRNkab". Red's attackers have crossed the river. */
export function scatter(letters: string, random: Random): Position {
  for (;;) {
    const pieces = [...letters].map((letter): PlacedPiece => {
      const kind = "kabnrcp".indexOf(letter.toLowerCase());
      const side = letter === letter.toLowerCase() ? 1 : 0;
      const points = POINTS.filter(
        (point) => canStand(side, kind, point) && (side === 1 || kind < 3 || rankOf(point) > 4),
      );
      return {
        color: COLORS[side],
        role: ROLES[kind],
        square: decodeSquare(points[Math.floor(random() * points.length)]),
      };
    });
    const setup: Setup = { pieces, turn: "red" };
    if (findSetupProblems(setup).length === 0) return Position.fromSetup(setup);
  }
}
