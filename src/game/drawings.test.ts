import { describe, expect, test } from "vitest";
import { readGames } from "../formats/read.ts";
import { writeGames } from "../formats/write.ts";
import { INITIAL_FEN } from "../notation/fen.ts";
import { joinComment, proseOf, splitComment, toggleDrawing } from "./drawings.ts";
import { Game } from "./game.ts";
import { mirrorGame } from "./mirror.ts";

const drawn = (comment) => splitComment(comment).drawings.map(({ color, from, to }) => color + from + to);
const firstComment = (pgn) => {
  const { games, problems } = readGames(pgn);
  expect(problems).toEqual([]);
  return games[0].moves[0].comment;
};

test.each([
  ["[%csl Re9][%cal Gh2e2,Bb0c2]", "", ["Re9e9", "Gh2e2", "Bb0c2"]],
  ["Look [%cal Gh2e2] here", "Look here", ["Gh2e2"]],
  ["Look[%cal Gh2e2]here", "Look here", ["Gh2e2"]],
  ["One\n[%CAL gH2-E2,\n Ob0c2 ]\nTwo", "One\nTwo", ["Gh2e2", "Ob0c2"]],
  ["[%cal Gh2e2] [%cal Rh2e2] [%csl ] 好棋", "好棋", ["Rh2e2"]],
  ["[%clk 0:05:00] [%csl e9]", "[%clk 0:05:00]", ["Ge9e9"]],
  ["[%cal Gh2z2] [%csl Re9", "[%cal Gh2z2] [%csl Re9", []],
])("%j is prose and drawings", (comment, prose, drawings) => {
  expect([proseOf(comment), drawn(comment)]).toEqual([prose, drawings]);
  const parts = splitComment(comment);
  expect(splitComment(joinComment(parts.prose, parts.drawings))).toEqual(parts);
});

test("a stroke adds, recolours and rubs out, and leaves the prose", () => {
  const arrow = { color: "G", from: "h2", to: "e2" };
  const green = toggleDrawing("Good. [%csl Ye0]", arrow);
  const red = toggleDrawing(green, { ...arrow, color: "R" });
  expect([green, red]).toEqual(["Good. [%csl Ye0][%cal Gh2e2]", "Good. [%csl Ye0][%cal Rh2e2]"]);
  expect(toggleDrawing(red, { ...arrow, color: "R" })).toBe("Good. [%csl Ye0]");
});

describe("in files", () => {
  const moves = [
    { move: "h2e2", comment: "Line\n[%cal Ge2e6]", variations: [[{ move: "b2e2", comment: "[%csl Bb2]" }]] },
  ];
  const game = { tags: {}, fen: INITIAL_FEN, comment: "[%csl Re9]", moves };

  test.each(["pgn", "xqf", "dhtmlxq", "text", "json"])("%s keeps them", (format) => {
    expect(readGames(writeGames([game], { format }).bytes).games).toMatchObject([game]);
  });

  test("PGN has them as other programs expect, even at the start of a line", () => {
    expect(writeGames([game], { format: "pgn" }).text).toContain("{Line\n[%cal Ge2e6]}");
  });

  test.each([
    ["1. Che3 { [%cal Ge3e7] } Hg8 2. Hg3 *", "Ge2e6"],
    ["1. h3e3 { [%cal Ge3e7] } h10g8 *", "Ge2e6"],
    ["1. C2.5 { [%cal Ge3e10] } *", "Ge2e9"],
    ["1. C2.5 { [%cal Ge3e:] } *", "Ge2e9"],
    ["1. C2.5 { [%cal Ge2e6] } *", "Ge2e6"],
    ["1. h3e3 { [%cal Ge0e6] } h10g8 *", "Ge0e6"],
    ["1. H2-E2 {text} { [%cal Ge2e6] } *", "Ge2e6"],
  ])("the ranks of %s are understood", (pgn, arrow) => {
    expect(drawn(firstComment(pgn))).toEqual([arrow]);
  });

  test("a mirrored game has mirrored drawings", () => {
    const mirrored = mirrorGame(Game.fromRecord({ ...game, comment: "a0 [%csl Bb2][%cal Ra0c2]" }));
    expect(mirrored.root.comment).toBe("a0 [%csl Bh2][%cal Ri0g2]");
  });
});
