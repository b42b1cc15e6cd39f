import fc from "fast-check";
import { expect, test } from "vitest";
import { formatFen, INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { anyPosition } from "../testing/positions.ts";
import { Position } from "./position.ts";

test("playing a move gives a new position with its counters", () => {
  const start = Position.initial();
  const next = start.play("h2e2").play("h9g7");
  expect(formatFen(start)).toBe(INITIAL_FEN);
  expect(formatFen(next)).toBe("rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2");
  expect(next.play("e2e6").quietPlies).toBe(0);
  expect(next.pieceAt("e2")).toEqual({ color: "red", role: "cannon" });
  expect(next.pieceAt("z9")).toBeUndefined();
  expect(() => next.play("e2e7")).toThrow("e2e7 is illegal: the way is blocked on e3");
});

test("a FEN reads back as the position that it was written from", () => {
  fc.assert(fc.property(anyPosition, (position) => parseFen(formatFen(position)).equals(position)));
});

test.each([
  "4k4/9/9/9/9/9/9/4B4/9/3K3N1 w - - 0 1",
  "4k4/9/9/9/9/9/9/4E4/9/3K3H1 r",
  " 4k4/9/9/9/9/9/9/4B4/9/3K3N1[]  w 0 1\r\n",
  "4k4/9/9/9/9/9/9/4B4/9/3K3N1",
])("the FEN %j loads", (fen) => {
  expect(formatFen(parseFen(fen))).toBe("4k4/9/9/9/9/9/9/4B4/9/3K3N1 w - - 0 1");
});

test.each([
  ["", /empty/],
  ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", /8 ranks.*Western/],
  ["4k4/9/9/9/9/9/8/9/9/3K5 w", /rank 3 has 8 files/],
  ["4k4/9/9/9/9/9/4x4/9/9/3K5 w", /"x" on rank 3/],
  ["4k4/9/9/9/9/9/9/9/9/3K5 x", /side to move/],
  ["4k4/9/9/9/9/9/9/9/9/3K5 w - - -4 1", /"-4"/],
  ["9/9/9/9/9/9/9/9/9/3K5 w", /black has no general/],
  ["4k4/9/9/9/9/9/9/9/9/RRRK5 w", /red has 3 chariots/],
  ["4k4/9/9/9/9/9/9/9/9/2K6 w", /general can never stand on c0/],
  ["4k4/9/9/9/9/9/9/9/9/3KA4 w", /advisor can never stand on e0/],
  ["4k4/9/9/9/9/2b6/9/9/9/3K5 w", /black elephant can never stand on c4/],
  ["4k4/9/9/9/9/9/1P7/9/9/3K5 w", /pawn can never stand on b3/],
  ["4k4/9/9/9/9/9/9/9/9/4K4 w", /generals face/],
  ["4k4/9/9/9/9/9/9/9/4R4/3K5 w", /black is in check from e1, but it is red's turn/],
])("the FEN %j is refused with its cause", (fen, cause) => {
  expect(() => parseFen(fen)).toThrow(cause);
});

test.each([
  [INITIAL_FEN, "b0d1", "horse-leg", ["c0"]],
  [INITIAL_FEN, "a0a5", "blocked", ["a3"]],
  [INITIAL_FEN, "b2b7", "cannon-screen", []],
  [INITIAL_FEN, "a3b3", "pawn-sideways", []],
  [INITIAL_FEN, "a3a2", "wrong-shape", []],
  [INITIAL_FEN, "d0c1", "palace", []],
  [INITIAL_FEN, "a0b0", "own-piece", ["b0"]],
  [INITIAL_FEN, "a6a5", "wrong-side", []],
  [INITIAL_FEN, "a5a6", "no-piece", []],
  [INITIAL_FEN, "h2e22", "not-a-move", []],
  ["3k5/9/9/9/9/2B6/3p5/9/9/4K4 w", "c4e2", "elephant-eye", ["d3"]],
  ["3k5/9/9/9/9/2B6/3p5/9/9/4K4 w", "c4e6", "river", []],
  ["3k5/9/9/9/9/2B6/9/9/9/4K4 w", "e0d0", "generals-face", ["d9"]],
  ["3k5/4c4/9/9/9/2B6/9/9/9/4K4 w", "c4e2", "general-in-check", ["e8"]],
])("in %s, %s is illegal: %s", (fen, move, reason, squares) => {
  expect(parseFen(fen).whyIllegal(move)).toMatchObject({ reason, squares });
});
