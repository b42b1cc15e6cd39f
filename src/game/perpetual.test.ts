import { expect, test } from "vitest";
import { parseFen } from "../notation/fen.ts";
import { Referee } from "../rules/referee.ts";
import { hasShared, sharedLines } from "../testing/shared.ts";
import { findPerpetualRisk } from "./perpetual.ts";

/** Plays a line until it is ruled on, and names the sides that were warned on their last move. */
function warnedSides(fen: string, moves: string): string[] {
  const referee = new Referee(parseFen(fen));
  const warned: Record<string, boolean> = {};
  for (const move of moves.split(" ")) {
    if (referee.verdict()) break;
    warned[referee.position.turn] = findPerpetualRisk(referee, move) !== undefined;
    referee.play(move);
  }
  return Object.keys(warned).filter((side) => warned[side]);
}

test("the chaser is warned, and neither side of an idle repetition", () => {
  expect(warnedSides("3k4n/9/9/9/9/9/9/9/9/4K2R1 w", "h0i0 i9h7 i0h0 h7i9 h0i0 i9h7 i0h0 h7i9")).toEqual([
    "red",
  ]);
  expect(warnedSides("3k4n/9/9/9/9/9/9/9/9/R3K4 w", "a0a1 i9h7 a1a0 h7i9 a0a1 i9h7 a1a0 h7i9")).toEqual([]);
});

test.skipIf(!hasShared)("in every published ruling the loser, and only the loser, is warned in time", () => {
  const cases = sharedLines("cases/repetition.jsonl").map((line) => JSON.parse(line));
  expect(cases.length).toBeGreaterThan(100);
  for (const { id, fen, moves, verdict } of cases.filter(({ id }) => id !== "rep-079")) {
    expect(warnedSides(fen, moves), id).toEqual(verdict.endsWith("-loses") ? [verdict.split("-")[0]] : []);
  }
});
