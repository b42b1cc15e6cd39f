import { describe, expect, test } from "vitest";
import { mainLine } from "../../testing/games.ts";
import { readGames } from "../read.ts";

const MISPRINT = "1. 炮二平五 马8进7 2. 马二进四 车9平8 3. 车一平二 马2进3";
const INTENDED = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7";

test("a misprint is named with its place and its repairs, and the rest of the text is kept", () => {
  const { games, problems } = readGames(MISPRINT);
  expect(problems).toMatchObject([
    {
      severity: "error",
      code: "illegal-move",
      game: 1,
      line: 1,
      column: 17,
      ply: 3,
      text: "马二进四",
      suggestion: "马二进三",
    },
  ]);
  expect(problems[0].repairs).toEqual([
    { move: "h0g2", text: "马二进三", legalAfter: 3 },
    { move: "h0i2", text: "马二进一", legalAfter: 3 },
  ]);
  expect(games[0].moves).toEqual([
    { move: "h2e2" },
    { move: "h9g7", comment: "Unread: 2. 马二进四 车9平8 3. 车一平二 马2进3" },
  ]);
});

test("a repair is applied on request, and still reported", () => {
  const { games, problems } = readGames(MISPRINT, { repair: true });
  expect(mainLine(games[0])).toBe(INTENDED);
  expect(problems).toMatchObject([{ severity: "warning", code: "illegal-move", repaired: "马二进三" }]);
});

test("the caller may choose another repair, or none, but no move that was not offered", () => {
  const choose = (repair) => mainLine(readGames(MISPRINT, { repair }).games[0]);
  expect(choose((problem) => problem.repairs[1])).toBe(INTENDED.replace("h0g2", "h0i2"));
  expect(choose(() => undefined)).toBe("h2e2 h9g7");
  expect(choose(() => ({ move: "a0a9" }))).toBe("h2e2 h9g7");
});

test.each([
  [MISPRINT.replace("马二进四", "马二迸三"), "unreadable-move", "马二进三"],
  [MISPRINT.replace("马二进四", "鸟二进三"), "unreadable-move", "马二进三"],
  [MISPRINT.replace("马二进四", "马进三"), "unreadable-move", "马二进三"],
  [MISPRINT.replace("马二进四", "馬二退三"), "illegal-move", "馬二進三"],
  [MISPRINT.replace("进四 车9平8", "进三 车8平9"), "illegal-move", "车9平8"],
  ["1. h2e2 h9g7 2. h0g3 i9h9 3. i0h0 b9c7", "illegal-move", "h0g2"],
  ["1. h2e2 h9g7 2. h0j2 i9h9 3. i0h0 b9c7", "unreadable-move", "h0g2"],
  ["1. h3e3 h10g8 2. h1g4 i10h10 3. i1h1 b10c8", "illegal-move", "h1g3"],
  ["1. C2=5 H8+7 2. H2+3 X9=8 3. R1=2 H2+3", "unreadable-move", "R9=8"],
])("%s", (text, code, suggestion) => {
  expect(readGames(text).problems).toMatchObject([{ code, suggestion }]);
  expect(mainLine(readGames(text, { repair: true }).games[0])).toBe(INTENDED);
});

test("a misprint that is legal is found from the later move that it makes illegal", () => {
  const text = "1. 炮二平五 马8进7\n2. 马二进一 车9平8\n3. 兵三进一 卒3进1\n4. 马三进四 象3进5";
  expect(readGames(text).problems).toMatchObject([
    { code: "suspect-move", line: 2, text: "马二进一", suggestion: "马二进三" },
    { code: "illegal-move", line: 4, text: "马三进四" },
  ]);
  expect(mainLine(readGames(text, { repair: true }).games[0])).toBe(
    "h2e2 h9g7 h0g2 i9h9 g3g4 c6c5 g2f4 c9e7",
  );
});

test("two misprints are repaired in turn", () => {
  const { games, problems } = readGames(MISPRINT.replace("马2进3", "马2进5 4. 兵七进一 车1平2"), {
    repair: true,
  });
  expect(problems.map(({ repaired }) => repaired)).toEqual(["马二进三", "马2进3"]);
  expect(games[0].moves).toHaveLength(8);
});

test.each([
  ["1. 炮二平五 马8进7 2. 马二进三 3. 车一平二 车8进1", "车9平8"],
  ["1. 炮二平五 马8进7 2. 车9平8 3. 马三退一 车8进1", "马二进三"],
  ["炮二平五 马8进7 马二进三 车一平二 车8进1", "车9平8"],
  ["1. C2.5 H8+7 2. H2+3 3. R1.2 R8+1", "R9.8"],
])("a move that was left out is not read as the other side's: %s", (text, suggestion) => {
  expect(readGames(text).problems).toMatchObject([{ code: "missing-move", suggestion }]);
});

describe("an ambiguous move", () => {
  const start = "3k5/9/9/9/9/4R4/9/4R4/9/5K3 w\n1. 车五平一 将4进1";

  test.each([
    ["车一退四", "e4i4"],
    ["车五退四", "e2i2"],
  ])("is settled by %s after it", (later, move) => {
    const { games, problems } = readGames(`${start} 2. ${later}`);
    expect(games[0].moves.map((node) => node.move)).toEqual([move, "d9d8", expect.any(String)]);
    expect(problems).toMatchObject([{ severity: "note", code: "ambiguous-move" }]);
  });

  test("that nothing settles is reported with its readings", () => {
    const { games, problems } = readGames(start);
    expect(mainLine(games[0])).toBe("e4i4 d9d8");
    expect(problems).toMatchObject([
      { severity: "warning", repairs: [{ text: "前车平一" }, { text: "后车平一" }] },
    ]);
  });
});
