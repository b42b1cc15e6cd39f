import { expect, test } from "vitest";
import { LANGUAGES } from "../../base/languages.ts";
import { readGames } from "../../formats/read.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { drawWorksheet } from "./worksheet.ts";

const MATE = { tags: { Title: "Lone pawn" }, fen: "3k5/9/4P4/9/9/9/9/9/9/4K4 w", moves: [{ move: "e7e8" }] };
const [GAME] = readGames(
  '[Red "甲"]\n[Result "1-0"]\n1. h2e2 {Central [%clk 0:05:00]} (1. c3c4 g6g5) h9g7 2. h0g2 i9h9 1-0',
).games;
const textOf = (markup) => markup.replace(/<[^>]*>/g, "").replace(/\s+/g, " ");

test("a puzzle has its side, task and caption, and its moves only among the answers", () => {
  const [question, answers] = textOf(drawWorksheet([MATE]).body).split("Answers");
  expect(question).toContain("1. Red to move Mate in 1 · Lone pawn");
  expect(question).not.toContain("P5+1");
  expect(answers).toContain("1. P5+1");
  expect(drawWorksheet([MATE], { answers: false }).html).not.toContain("P5+1");
});

test("a game keeps its comments and variations, and numbers Black's move after them", () => {
  expect(textOf(drawWorksheet([GAME]).body)).toContain(
    "1. C2.5 Central (1. P7+1 P7+1) 1... H8+7 2. H2+3 R9.8 1–0After 2... R9.8",
  );
});

test("a whole game as a puzzle asks for the winner's last move", () => {
  const text = textOf(drawWorksheet([GAME], { layout: "puzzles" }).body);
  expect(text).toMatch(/Red to move What was played\?.*Answers.*2\. H2\+3 R9\.8/);
});

test("odds make a game, a novelty a puzzle, and a heading nothing", () => {
  const fens = [
    INITIAL_FEN.replace("RNBAKABNR", "1NBAKABNR"),
    "9/9/9/9/4R4/9/9/9/9/9 w",
    "9/9/9/9/9/9/9/9/9/9 w",
  ];
  expect(drawWorksheet(fens.map((fen) => ({ tags: {}, fen, moves: [] })))).toMatchObject({
    games: 1,
    puzzles: 1,
  });
});

test("each language has its own words and notation", () => {
  const texts = LANGUAGES.map((language) => textOf(drawWorksheet([MATE], { language }).body));
  const expected = [/Answers.*P5\+1/, /红先.*答案.*兵五进一/, /紅先.*答案.*兵五進一/, /Đỏ đi.*Đáp án.*B5\.1/];
  for (const [i, text] of texts.entries()) expect(text).toMatch(expected[i]);
});

test("refuses what cannot be printed", () => {
  for (const perPage of [5, 13, 6.5]) expect(() => drawWorksheet([MATE], { perPage })).toThrow("6 to 12");
  expect(() => drawWorksheet(new Array(2001).fill(MATE))).toThrow("at most 2000");
  expect(() => drawWorksheet([{ ...MATE, moves: [{ move: "e7e5" }] }])).toThrow();
});
