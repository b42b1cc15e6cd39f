import { expect, test } from "vitest";
import { PHRASES } from "./wording.ts";

test.each([
  [[], ""],
  [["elephant"], " for an elephant"],
  [["pawn", "pawn"], " for two pawns"],
  [["pawn", "advisor", "pawn"], " for two pawns and an advisor"],
])("what is won in return, %j, is counted in words", (inReturn, ending) => {
  const parts = { move: "R8+6", mateIn: 0, piece: "chariot", square: "c7", inReturn };
  expect(PHRASES.en.reasons["loses-piece"](parts)).toBe(`loses the chariot on c7 to R8+6${ending}`);
});
