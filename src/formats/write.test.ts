import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { formatFen, INITIAL_FEN } from "../notation/fen.ts";
import { Position } from "../rules/position.ts";
import { fixture } from "../testing/fixtures.ts";
import { expectRoundTrip, TARGETS } from "../testing/games.ts";
import { fullRun } from "../testing/shared.ts";
import { readGames } from "./read.ts";
import { writeGames } from "./write.ts";

const AWKWARD = [
  ...'{ } ( ) [ ] " \\ | || ; * $1 % & &#125; &#38; &amp; = < > ｛ ｝ ］ ＂ ” ： /* */ "] }END START{ 1-0 红胜'.split(
    " ",
  ),
  ...[
    "\n",
    "\n\n",
    "\r",
    "\t",
    " ",
    "\u3000",
    "\0",
    "\x1b",
    "\ufeff",
    "\ufffd",
    "\ud800",
    "\u2028",
    "😀",
    "𠮷",
    "ệ",
    "功",
  ],
  ...[
    '\n[Event "x"]\n',
    "[/DhtmlXQ_comment1]",
    "[DhtmlXQ]",
    "<ChineseChessRecord>",
    "1. 炮二平五",
    " 黑方：乙",
    "FEN:",
    INITIAL_FEN,
  ],
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "grapheme", maxLength: 3 })), {
    maxLength: 5,
  })
  .map((parts) => parts.join(""));
const tagName = fc.oneof(
  fc.constantFrom(
    "Red",
    "Black",
    "Event",
    "Title",
    "Date",
    "ECCO",
    "Annotator",
    "__proto__",
    "my tag",
    "备注",
  ),
  text.map((name) => `x${name}`),
);

function randomGame(seed, comments, tags) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const remark = () => {
    const comment = random() < 0.4 ? pick(comments).replace(/\r\n?/g, "\n").trim() : "";
    return comment ? { comment } : {};
  };
  const line = (from, length, depth, branchesAtFirst) => {
    const moves = [];
    for (
      let at = from;
      moves.length < length && at.legalMoves().length > 0;
      at = at.play(moves.at(-1).move)
    ) {
      const count = depth > 0 && (branchesAtFirst || moves.length > 0) && random() < 0.3 ? pick([1, 2]) : 0;
      const variations = Array.from({ length: count }, () => line(at, pick([1, 2, 4]), depth - 1, false));
      moves.push({ move: pick(at.legalMoves()), ...remark(), ...(count > 0 && { variations }) });
    }
    return moves;
  };
  let start = Position.initial();
  for (let plies = pick([0, 0, 1, 30, 61]); plies > 0 && start.legalMoves().length > 0; plies--)
    start = start.play(pick(start.legalMoves()));
  const Result = pick(["*", "1-0", "0-1", "1/2-1/2"]);
  return {
    tags: Object.fromEntries([...tags, ["Result", Result]]),
    fen: formatFen(start),
    ...remark(),
    moves: line(start, pick([0, 1, 10]), 3, true),
  };
}

const game = fc
  .tuple(
    fc.integer(),
    fc.array(text, { minLength: 1, maxLength: 4 }),
    fc.array(fc.tuple(tagName, text), { maxLength: 4 }),
  )
  .map((parts) => randomGame(...parts));

test.each(TARGETS)("random trees with awkward comments and names survive %j", (target) => {
  fc.assert(
    fc.property(fc.array(game, { minLength: 1, maxLength: 3 }), (games) => expectRoundTrip(games, target)),
    { numRuns: fullRun ? 1000 : 40 },
  );
});

const [sample] = readGames(fixture("chinese.pgn")).games;

test("XQF is written byte for byte as the fixture has it", () => {
  const written = Buffer.from(writeGames([sample], { format: "xqf" }).bytes);
  expect(written.toString("hex")).toBe(fixture("v10.xqf").toString("hex"));
});

test("XQF says what it cannot hold", () => {
  const tags = { Red: "黑龙江省象棋队赵国荣", ECCO: "C00" };
  const { bytes, problems } = writeGames([{ ...sample, tags }, sample], { format: "xqf" });
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('Red, which is cut to "黑龙江省象棋队"'),
    expect.stringContaining("the tag ECCO"),
    expect.stringContaining("1 game left out"),
  ]);
  expect(readGames(bytes).games[0].tags.Red).toBe("黑龙江省象棋队");
});

test.each(["gbk", "big5"])(
  "%s is written as iconv-lite reads it, and what it lacks is reported",
  (encoding) => {
    const { bytes, text, problems } = writeGames([{ ...sample, comment: "功😀" }], {
      format: "pgn",
      encoding,
    });
    expect(iconv.decode(Buffer.from(bytes), encoding)).toBe(text);
    expect(text).toContain("{功&#128512;}\r\n1. 炮二平五");
    expect(problems).toMatchObject([{ code: "left-out", game: 1 }]);
  },
);

test("each notation", () => {
  const firstLine = (notation) =>
    /^1\. .*/m.exec(
      writeGames([{ tags: {}, fen: INITIAL_FEN, moves: [{ move: "h2e2" }, { move: "h9g7" }] }], {
        format: "pgn",
        notation,
      }).text,
    )[0];
  expect(["chinese", "traditional", "wxf", "iccs"].map(firstLine)).toEqual([
    "1. 炮二平五 马８进７",
    "1. 炮二平五 馬８進７",
    "1. C2.5 H8+7",
    "1. H2-E2 H9-G7",
  ]);
});

test("a game of 20,000 plies needs no recursion", () => {
  const moves = Array.from({ length: 20_000 }, (_, i) => ({ move: ["h0g2", "h9g7", "g2h0", "g7h9"][i % 4] }));
  for (const format of ["pgn", "xqf", "dhtmlxq", "text", "json"])
    expectRoundTrip([{ tags: {}, fen: INITIAL_FEN, moves }], { format });
});

test("an illegal record or an unknown option is refused", () => {
  for (const target of TARGETS)
    expect(() => writeGames([{ ...sample, moves: [{ move: "a0a9" }] }], target)).toThrow(/a0a9 is illegal/);
  expect(() => writeGames([], { format: "cbl" })).toThrow(/not one of/);
  expect(JSON.parse(writeGames([], { format: "json" }).text)).toEqual({ games: [], problems: [] });
});
