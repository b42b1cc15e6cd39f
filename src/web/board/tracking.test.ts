import fc from "fast-check";
import { expect, test } from "vitest";
import { Position } from "../../rules/position.ts";
import { trackPieces } from "./tracking.ts";

test("in any game exactly the moved piece slides, and exactly the captured one fades", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 60, maxLength: 60 }), (choices) => {
      let position = Position.initial();
      let before = trackPieces([], position.pieces);
      for (const choice of choices) {
        const moves = position.legalMoves();
        if (moves.length === 0) break;
        const move = moves[choice % moves.length];
        const idsOn = (square: string) =>
          before.filter((p) => !p.gone && p.square === square).map((p) => p.id);
        position = position.play(move);
        const after = trackPieces(before, position.pieces);
        expect(after.filter((p) => p.moved).map((p) => p.id)).toEqual(idsOn(move.slice(0, 2)));
        expect(after.filter((p) => p.gone).map((p) => p.id)).toEqual(idsOn(move.slice(2)));
        before = after;
      }
    }),
    { numRuns: 20 },
  );
});
