import { expect, test } from "vitest";
import { parseFen } from "../notation/index.ts";
import { Position } from "../rules/index.ts";
import { hasShared, sharedLines } from "../testing/shared.ts";
import { findMatePatterns } from "./mates.ts";
import { MATE_PATTERNS } from "./types.ts";

const namesOf = (start: Position, line: string[]) => findMatePatterns(start, line).map(({ name }) => name);
const mirror = (move: string) => move.replace(/[a-i]/g, (file) => "ihgfedcba"["abcdefghi".indexOf(file)]);
const flip = (move: string) => move.replace(/\d/g, (rank) => String(9 - Number(rank)));

const EXAMPLES = [
  ["stalemate", "3k5/9/4P4/9/9/9/9/9/9/4K4 w", "e7e8"],
  ["moon-scooping", "1P7/3k5/9/9/9/9/4R4/9/9/4K4 w", "e3e9 d8d7 b9c9 d7d8 e9d9"],
  ["heaven-and-earth-cannons", "C1bak4/4a4/4b4/4C4/9/9/5R3/9/9/5K3 w", "f3f9"],
  ["cannons-and-chariot", "4k3C/9/9/9/9/7R1/6C2/9/9/3K5 w", "h4h9 e9e8 h9h8 e8e9 g3g9"],
  ["horse-cannon", "4k4/9/4N4/9/9/C8/9/9/9/3K5 w", "a4e4"],
  ["double-cannons", "3aka3/9/9/9/4C4/C8/9/9/9/3K5 w", "a4e4"],
  ["iron-bolt", "2b1ka3/4a4/4b4/9/4C4/9/3R5/9/9/3K5 w", "d3d9"],
  ["smothered-cannon", "3ak4/4a4/9/9/9/9/9/1C7/9/5K3 w", "b2b9"],
  ["two-horses", "3a1k3/4a2N1/9/9/8N/9/9/9/9/4K4 b", "f9f8 i5g6"],
  ["two-devils", "3ak4/3P1P3/9/9/9/9/9/9/9/3K5 w", "d8d9"],
  ["throat-cutting", "4ka3/R3a4/9/9/9/7R1/9/9/9/4K4 w", "a8e8 f9e8 h4h9"],
  ["tiger-silhouette", "5a3/4a4/5k3/6N2/9/9/9/9/7R1/3K5 w", "h1h7"],
  ["angler-horse", "3aka3/9/6N2/9/9/9/5R3/9/9/3K5 w", "f3f9"],
  ["elbow-horse", "3ak4/4a4/9/1N7/9/9/9/9/5R3/3K5 w", "b6c8"],
  ["palcorner-horse", "3aka3/R8/9/7N1/9/9/9/9/9/3K5 w", "h6f7"],
  ["double-chariots", "4k4/R8/9/9/9/9/9/9/1R7/3K5 w", "b1b9"],
  ["double-check", "9/9/3k5/9/3N5/9/9/9/9/3RK4 w", "d5b6"],
  ["facing-generals", "3k5/9/9/9/9/R8/9/9/9/4K4 w", "a4d4"],
];

test.each(EXAMPLES)("%s, on either wing and for either side", (name, fen, moves) => {
  const [start, line] = [parseFen(fen), moves.split(" ")];
  const names = namesOf(start, line);
  expect(names[0]).toBe(name);
  expect(namesOf(start.mirrored(), line.map(mirror))).toEqual(names);
  expect(namesOf(start.colorsSwapped(), line.map(flip))).toEqual(names);
  expect(namesOf(start, line.slice(0, -1))).toEqual([]);
});

test("every pattern has an example", () => {
  expect(EXAMPLES.map(([name]) => name)).toEqual(MATE_PATTERNS);
});

test("a whole game's mate is named, with its pieces and then the general", () => {
  const game = "h2e2 h7e7 e2e6 e7e3 b2b4 a9a8 b4e4".split(" ");
  expect(findMatePatterns(Position.initial(), game)).toEqual([
    { name: "double-cannons", squares: ["e4", "e6", "e9"] },
  ]);
});

test.skipIf(!hasShared)("the public labels are found, among few names", () => {
  const rows = sharedLines("cases/patterns.tsv").slice(1);
  const found = rows.map((row) => {
    const [label, , fen, moves] = row.split("\t");
    const names: string[] = namesOf(parseFen(fen), moves.split(" "));
    return { right: names.includes(label), count: names.length };
  });
  expect(found.filter(({ right }) => right).length / rows.length).toBeGreaterThanOrEqual(0.9);
  expect(found.reduce((sum, { count }) => sum + count, 0) / rows.length).toBeLessThanOrEqual(2.5);
});
