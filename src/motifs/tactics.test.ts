import { expect, test } from "vitest";
import { parseFen } from "../notation/index.ts";
import { Position } from "../rules/index.ts";
import { findTactics, findThreat } from "./tactics.ts";

const found = (fen: string, moves: string, winner?: "red" | "black") =>
  findTactics(parseFen(fen), moves.split(" "), winner).map(({ name, squares }) =>
    [name, ...squares].join(" "),
  );

test.each([
  ["4k4/9/9/r8/9/8R/9/9/9/3K5 w", "i4e4 e9f9", []],
  ["4k4/9/9/n8/9/R8/9/9/9/3K5 w", "a4a6", ["unprotected-piece a4 a6"]],
  ["r3k4/9/9/n8/9/R8/9/9/9/3K5 w", "a4a6", []],
  ["r3k4/9/9/n8/P8/9/9/9/9/3K5 w", "a5a6 a9a6", ["underprotected-piece a5 a6"]],
  ["4k4/9/1r3r3/9/9/2N6/9/9/9/3K5 w", "c4d6 e9f9 d6f7 b7f7", ["fork c4 f7 b7"]],
  ["4k4/9/9/1r7/9/R8/9/9/9/3K5 b", "b6a6 a4a6", ["unprotected-piece a4 a6"], "red"],
  ["4k4/9/9/n8/9/R8/9/9/9/3K5 b", "e9e8 a4a6", ["ignored-threat a4 a6", "unprotected-piece a4 a6"], "red"],
  [
    "4k4/4a4/9/r8/9/4R4/9/4C4/9/3K5 w",
    "e4a4 e9f9 a4a6",
    ["winning-check e4 e9 a6", "discovered-attack e4 e2 e9"],
  ],
  ["9/4k3r/9/9/9/R8/9/9/9/3K5 w", "a4a8 e8e9 a8i8", ["skewer a4 e8 i8"]],
  ["4k4/9/4n4/9/9/R8/9/9/9/3K5 w", "a4e4 e9f9 e4e7", ["pin a4 e7 e9"]],
  ["n3k4/9/9/9/9/9/9/1R7/9/3K5 w", "b2b8 e9f9 b8a8 f9e9 a8a9", ["trapped-piece b2 a9"]],
  ["2r2k3/9/2n6/4c4/9/4R4/2P6/2C6/9/3K5 w", "c2c7 c9c7 e4e6", ["removed-defender c2 c7 e6"]],
  ["3ak4/4a4/9/r8/9/2N6/9/7C1/9/5K3 w", "h2b2 a6b6 c4b6", ["mate-threat h2 e9"]],
])("%s %s", (fen, moves, expected, winner?) => {
  expect(found(fen, moves, winner as "red")).toEqual(expected);
});

test("an even trade is no tactic", () => {
  expect(findTactics(Position.initial(), ["h2h9", "i9h9"])).toEqual([]);
});

test("the threat to see to is mate before any piece", () => {
  expect(findThreat(Position.initial())).toBeUndefined();
  expect(findThreat(parseFen("4k4/9/9/n8/9/R8/9/9/9/3K5 b"))).toEqual({
    name: "ignored-threat",
    squares: ["a4", "a6"],
  });
  expect(findThreat(parseFen("4k4/R8/9/n8/9/9/9/9/1R7/3K5 b"))).toEqual({
    name: "mate-threat",
    squares: ["b1", "e9"],
  });
});
