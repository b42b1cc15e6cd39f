import { expect, test } from "vitest";
import { readGames } from "../../formats/read.ts";
import { writeGames } from "../../formats/write.ts";
import { NOTATIONS } from "../../notation/move-name.ts";
import { FIXTURE_NAMES, fixture } from "../../testing/fixtures.ts";
import { readSource } from "./source.ts";

const games = FIXTURE_NAMES.flatMap((name) => readGames(fixture(name)).games);
const play = ({ fen, comment, moves }) => ({ fen, comment, moves });

test.each(NOTATIONS)("PGN in %s notation reads as the library's reader has it", (notation) => {
  expect(games.length).toBeGreaterThan(3);
  const read = readSource(writeGames(games, { format: "pgn", notation }).text!);
  expect(read.fault).toBeUndefined();
  expect(read.games.map(play)).toEqual(games.map(play));
  expect(read.games).toMatchObject(games.map(({ tags }) => ({ tags })));
});

test("JSON is taken as it is", () => {
  expect(readSource(writeGames(games, { format: "json" }).text!).games).toEqual(games);
});

test.each([
  "1.炮二平五 马８进７",
  "1、炮二平五　马8进7",
  "１．炮二平五，马８进７",
  "h2e2,h9g7",
  "1. C2.5!? $14 1...H8+7 1-0",
  "[Event “Open”]\n1. Che3 ; a remark\n Hg8",
])("%j is read as typed", (text) => {
  expect(readSource(text).games.map(({ moves }) => moves.map(({ move }) => move))).toEqual([
    ["h2e2", "h9g7"],
  ]);
});

test("variations count ranks as the main line does", () => {
  const [first] = readSource("1. a1a2 (1. b3b4) h10g8").games[0].moves;
  expect(first).toEqual({ move: "a0a1", variations: [[{ move: "b2b3" }]] });
});

test("drawings count ranks as the moves do", () => {
  expect(readSource("1. h3e3 {[%cal Ge3e7]} h10g8").games[0].moves[0].comment).toBe("[%cal Ge2e6]");
});

test.each([
  ["1. h2e2 h2e3", "move 2: h2e3 is illegal"],
  ["1. h2e2 and so on", '"and"'],
  ["1. h2e2 {open", '"{"'],
  ["1. h2e2 (1. b2e2", '")"'],
  ['[FEN "9/9"] 1. h2e2', "2 ranks"],
])("%j is a fault, and no game", (text, fault) => {
  expect(readSource(text)).toEqual({ games: [], fault: expect.stringContaining(fault) });
});
