import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeMove, encodeMove } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import { findSetupProblems } from "../rules/setup.ts";
import { fullRun, hasShared, sharedLines } from "../testing/shared.ts";
import { inDialect } from "./dialect.ts";
import { formatFen, formatMove, formatMoves, INITIAL_FEN, parseFen, parseMove, parseMoves } from "./index.ts";
import { NOTATIONS } from "./move-name.ts";
import { readings } from "./resolve.ts";
import { CHINESE_MOVE, scanMove } from "./scan.ts";
import { nameMove } from "./write.ts";

const start = Position.initial();
const THREE = "3k5/9/4P4/4P4/4P4/9/9/9/9/5K3 w";
const FOUR = "3k5/4P4/4P4/4P4/4P4/9/9/9/9/5K3 w";
const TWO_FILES = "3k5/9/9/2P1P4/2P1P4/9/9/9/9/5K3 w";
const CANNONS = "3k5/9/9/9/9/4C4/9/4C4/9/4K4 w";
const ADVISORS = "3a1k3/9/3a5/9/9/9/9/9/9/4K4 b";

describe("standard names", () => {
  test.each([
    [INITIAL_FEN, "h2e2", "炮二平五", "炮二平五", "C2.5"],
    [INITIAL_FEN.replace(" w ", " b "), "h9g7", "马８进７", "馬８進７", "H8+7"],
    [CANNONS, "e4i4", "前炮平一", "前炮平一", "C+.1"],
    [CANNONS, "e2e1", "后炮退一", "後炮退一", "C--1"],
    [ADVISORS, "d9e8", "士４进５", "士４進５", "A4+5"],
    [ADVISORS, "d7e8", "士４退５", "士４退５", "A4-5"],
    [THREE, "e6d6", "中兵平六", "中兵平六", "P..6"],
    [FOUR, "e6d6", "三兵平六", "三兵平六", "Pc.6"],
    [TWO_FILES, "c6b6", "三兵平八", "三兵平八", "Pc.8"],
    [TWO_FILES, "e5f5", "二兵平四", "二兵平四", "Pb.4"],
    ["3k5/9/9/9/9/2p1p4/2p1p4/9/9/5K3 b", "c3b3", "一卒平２", "一卒平２", "Pa.2"],
    ["3k5/9/9/2P1P3P/2P1P4/9/9/9/9/5K3 w", "i6i7", "兵一进一", "兵一進一", "P1+1"],
    ["3k5/9/9/2P3P2/2P3P2/9/9/9/9/4K4 w", "g6g7", "一兵进一", "一兵進一", "Pa+1"],
    ["3k5/9/9/2P3P2/2P3P2/9/9/9/9/4K4 w", "c6c7", "三兵进一", "三兵進一", "Pc+1"],
  ])("%s %s is %s", (fen, move, ...names) => {
    const position = parseFen(fen);
    expect(NOTATIONS.slice(0, 4).map((notation) => formatMove(position, move, notation))).toEqual([
      ...names,
      move,
    ]);
    for (const name of names) expect(parseMove(position, name)).toBe(move);
  });
});

describe("other ways of writing a move", () => {
  test.each([
    [
      INITIAL_FEN,
      "h2e2",
      "砲二平五|包2平5|炮贰平伍|炮 二 平 五|c2=5|Ｃ２＝５|C2.5!?|H2-E2|H2E2|h2 e2|h2,e2|Che2",
    ],
    [INITIAL_FEN, "h2h9", "炮二上七|C2+7|Cxh9|Chxh9+|h3h10|Cxh10"],
    [INITIAL_FEN, "h0g2", "傌二進三|N2+3|Hg2|Ng2|H0g2"],
    [INITIAL_FEN, "c0a2", "象七进九|B7+9|E0a2|Ea2"],
    [INITIAL_FEN, "c3c4", "卒七进一|c4|Pc4"],
    [CANNONS, "e4i4", "+C=1|＋Ｃ＝１|前炮五平一|C4i4"],
    [CANNONS, "e4e8", "炮五进四|C5+4"],
    [ADVISORS, "d9e8", "士4进5|后士进5|A-+5"],
    [THREE, "e6d6", "25=6|二兵平六|中五平六"],
    [FOUR, "e8f8", "前兵平四|一兵平四|15=4"],
    [FOUR, "e5d5", "后兵平六|四兵平六"],
    [TWO_FILES, "c6b6", "前七平八|前兵七平八|17=8|cb6|前兵平八"],
    [TWO_FILES, "e5f5", "后五平四|25=4"],
    ["3k5/9/9/2P3P2/2P3P2/9/9/9/9/4K4 w", "g6g7", "前三进一"],
    ["1R1cka3/4a4/9/9/p8/p8/p8/p8/9/4K4 b", "a2a1", "一卒进1|前卒进1"],
  ])("%s %s", (fen, move, texts) => {
    for (const text of texts.split("|")) expect([text, parseMove(parseFen(fen), text)]).toEqual([text, move]);
  });

  test.each([
    "C2.5 h8+7 H2+3 r9.8",
    "Che2 Hg7 Hg2 Rh9",
    "Che3 Hg8 Hg3 Rh10",
    "h3e3 h10g8 h1g3 i10h10",
    "炮二平五 H8+7 h0g2 車９平８",
  ])("the line %s", (text) => {
    expect(parseMoves(start, text.split(" "))).toEqual(["h2e2", "h9g7", "h0g2", "i9h9"]);
  });

  test("algebraic ranks count from 1 where only that is legal, but coordinates never do", () => {
    expect(parseMoves(start, ["Pc5", "Pg6"])).toEqual(["c3c4", "g6g5"]);
    expect(() => parseMoves(start, ["h3e3"])).toThrow("move 1: h3e3 is illegal: there is no piece on h3");
  });

  test("Chinese moves are found in running text", () => {
    const found = "黑如改走炮8平5，则前兵七平八、後車進１。".match(new RegExp(CHINESE_MOVE, "g"));
    expect(found).toEqual(["炮8平5", "前兵七平八", "後車進１"]);
  });
});

test.each([
  [INITIAL_FEN, "hello", "unreadable-move", "is not a move"],
  [INITIAL_FEN, "炮平五", "unreadable-move", "is not a move"],
  [INITIAL_FEN, "x".repeat(1e6), "unreadable-move", "x…"],
  [INITIAL_FEN, "马二进四", "illegal-move", "leg"],
  [INITIAL_FEN, "马三进四", "illegal-move", "there is no red horse on file 3"],
  [INITIAL_FEN, "前车进一", "illegal-move", "no red chariot has that place"],
  [INITIAL_FEN, "车一退一", "illegal-move", "would leave the board"],
  [INITIAL_FEN, "h9g7", "illegal-move", "red's turn"],
  [CANNONS, "炮五平一", "ambiguous-move", "前炮平一 or 后炮平一"],
  [INITIAL_FEN, "Ce2", "ambiguous-move", "b2e2"],
])("refusal %#: the cause is named", (fen, text, code, message) => {
  expect(() => parseMove(parseFen(fen), text)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

test("an illegal move or an unknown notation has no name", () => {
  expect(() => formatMoves(start, ["h2e2", "h2e2"], "wxf")).toThrow("h2e2 is illegal");
  expect(() => formatMove(start, "h2e2", "klingon" as never)).toThrow("is not one of");
});

test("a FEN may have two fields, r for Red, and H and E", () => {
  const fen = "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r";
  expect(formatFen(parseFen(fen))).toBe(INITIAL_FEN);
});

/** Pieces crowded onto three files, so that nearly every position has tandems. */
const crowded = fc
  .tuple(
    fc.shuffledSubarray(
      [..."bcg"].flatMap((file) => [5, 6, 7, 8, 9].map((rank) => file + rank)),
      { minLength: 11, maxLength: 11 },
    ),
    fc.integer({ min: 2, max: 5 }),
    fc.boolean(),
  )
  .map(([squares, pawns, swap]) => {
    const roles = ["chariot", "chariot", "horse", "horse", "cannon", "cannon", ...Array(pawns).fill("pawn")];
    const pieces = [
      ...parseFen("5k3/9/9/9/9/2B6/9/3A5/9/2BAK4 w").pieces,
      ...roles.map((role, i) => ({ color: "red" as const, role, square: squares[i] })),
    ];
    return { setup: { pieces, turn: "red" as const }, swap };
  })
  .filter(({ setup }) => findSetupProblems(setup).length === 0)
  .map(({ setup, swap }) => (swap ? Position.fromSetup(setup).colorsSwapped() : Position.fromSetup(setup)));

test("among tandems, every name means one move", () => {
  fc.assert(
    fc.property(crowded, (position) => {
      const moves = position.legalMoves();
      for (const notation of NOTATIONS) {
        expect(
          moves.map((move) => parseMove(position, formatMove(position, move, notation), notation)),
        ).toEqual(moves);
      }
    }),
  );
});

test("turning the board round changes no WXF name", () => {
  const names = (position: Position) =>
    position
      .legalMoves()
      .map((move) => formatMove(position, move, "wxf"))
      .sort();
  fc.assert(
    fc.property(crowded, (position) => {
      expect(names(position.colorsSwapped().mirrored())).toEqual(names(position));
    }),
  );
});

test("any text gives a legal move or a ParseError", () => {
  const text = fc.string({
    unit: fc.constantFrom(..."前后中一五九炮马兵进退平CHPahe0129+-.=x"),
    maxLength: 5,
  });
  fc.assert(
    fc.property(crowded, text, (position, token) => {
      try {
        return position.isLegal(parseMove(position, token));
      } catch (error) {
        return (error as Error).name === "ParseError";
      }
    }),
    { numRuns: 500 },
  );
});

test.skipIf(!hasShared)("master games survive naming and reading back in every notation", () => {
  const games = sharedLines("games/masters.txt").filter((_, index) => fullRun || index % 20 === 0);
  const failures: string[] = [];
  for (const game of games) {
    const board = start.toBoard();
    for (const move of game.split(" ").slice(1)) {
      for (const notation of NOTATIONS) {
        const name = nameMove(board, encodeMove(move), notation);
        const read = readings(board, inDialect(scanMove(name), notation === "vietnamese" ? notation : "wxf")!)
          .map(decodeMove)
          .join();
        if (read !== move) failures.push(`${move} as ${name} reads as ${read}`);
      }
      board.make(encodeMove(move));
    }
  }
  expect(games).toHaveLength(fullRun ? 20_000 : 1000);
  expect(failures).toEqual([]);
});
