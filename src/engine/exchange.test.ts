import { expect, test } from "vitest";
import { parseFen } from "../notation/fen.ts";
import { ADVISOR, CANNON, CHARIOT, encodeMove, HORSE } from "../rules/codes.ts";
import { gainsAtLeast, KIND_VALUE } from "./exchange.ts";

const [advisor, horse, chariot, cannon] = [ADVISOR, HORSE, CHARIOT, CANNON].map((kind) => KIND_VALUE[kind]);

test.each([
  ["a loose horse", "4k4/9/9/9/n8/9/9/9/9/R2K5 w", "a0a5", horse],
  ["a guarded horse", "r3k4/9/9/9/n8/9/9/9/9/R2K5 w", "a0a5", horse - chariot],
  ["a guard with no screen", "c3k4/9/9/9/n8/9/9/9/9/R2K5 w", "a0a5", horse],
  ["a guard with a screen", "c3k4/9/b8/9/n8/9/9/9/9/R2K5 w", "a0a5", horse - chariot],
  ["a guard whose leg is blocked", "4k4/9/1n7/1P7/c8/9/9/9/9/R2K5 w", "a0a5", cannon],
  ["a chariot behind a chariot", "r3k4/9/9/9/n8/9/9/9/R8/R2K5 w", "a1a5", horse],
  ["a general that may not face the other", "3ak4/9/9/9/9/9/9/9/3R5/3K5 w", "d1d9", advisor],
])("%s", (_, fen, move, gain) => {
  const board = parseFen(fen).toBoard();
  expect(gainsAtLeast(board, encodeMove(move), gain)).toBe(true);
  expect(gainsAtLeast(board, encodeMove(move), gain + 1)).toBe(false);
});
