import { expect, test } from "vitest";
import { mainLine, outline } from "../../testing/games.ts";
import { readGames } from "../read.ts";

function outlines(text) {
  const { games, problems } = readGames(text);
  expect(problems).toEqual([]);
  return games.map(({ moves }) => outline(moves));
}

const FOUR = "h2e2 h9g7 h0g2 i9h9";

test.each([
  "炮二平五马8进7马二进三车9平8",
  "1.炮二平五马8进72.马二进三车9平8",
  "１．炮二平五　马８进７　２．马二进三　车９平８　１－０",
  "1、炮 二 平 五  马 8 进 7\n2、马二\n进三 车9平8",
  "炮二平五，马8进7；马二进三、车9平8。",
  "炮二平五 马8进7; 马二进三 车9平8;",
  "红：炮二平五 黑：马8进7\n红：马二进三 黑：车9平8",
  "第1回合 炮二平五 马8进7\n第2回合 马二进三 车9平8",
  "1. 炮\u00ad二平五\u200b 马8\u200b进7 2. 马二进\u2060三 车9平8",
  "<p>1.&nbsp;炮二平五&nbsp;&nbsp;马8进7<br>2. 马二进三&#160;车9平8<br /></p>",
  "<tr><td>1.</td><td>C2.5</td><td>H8+7</td></tr><tr><td>2.</td><td>H2+3</td><td>R9.8</td></tr>",
  "(1) 炮二平五 马8进7 (2) 马二进三 车9平8",
  "1) 炮二平五 马8进7 2) 马二进三 车9平8",
  "1. 炮二平五 2. 马8进7 3. 马二进三 4. 车9平8",
  "| 1 | 炮二平五 | 马8进7 |\n| 2 | 马二进三 | 车9平8 |",
  "1 包贰平伍 傌8上7 2 傌二上三 俥9平8",
  "炮2平5 马8进7 马2进3 车9平8",
  "C2.5 h8+7 H2+3 r9.8",
  "1. 炮二平五 马8进7\n1. 马二进三 车9平8",
  "1. h2e2 h9g7 2. h0g2 3. i9h9",
  "1. 炮二平五 马8进7 2. 马二进三 3. 车9平8",
  '[Event "x"]\n1. h2e2 h9g7\n1. h0g2\n2. i9h9',
  "h2e2h9g7h0g2i9h9",
  "h3e3 h10g8 h1g3 i10h10",
  "1. Che3 Ng8 2. Ng3 Rh10",
  "position startpos moves h2e2 h9g7 h0g2 i9h9\ngo depth 3",
])("%j", (text) => {
  expect(outlines(text)).toEqual([FOUR]);
});

const REMARKS = [
  "黑如改走炮8平5，则成顺炮。",
  "炮8平5也是常见着法。",
  "炮8平5 也可以，形成顺炮。",
  "红如改走 2. 兵七进一 卒7进1，另有变化。",
  "此时红方主要有 2.马二进三 和 2.兵七进一 两种选择。",
  "2. 马八进七 也是一种选择，但较少见。",
  "黑如改走炮8平5，马二进三，\n马8进7，车一平二，\n车9进1，红先。",
  "如改走：\n2. 马八进七 车9平8\n3. 兵七进一 卒7进1\n红方稍亏。",
  "2005年全国赛上，胡荣华以 1-0 获胜，当时走的是 2. 兵三进一。",
  "红方：这步棋很稳。",
  "参见[fen=3k5/9/9/9/9/9/9/9/9/4K4 w]一图。",
  "红方大优，红胜。不过还早。",
  "（注：也可炮8平5，马二进三）",
  "Black could also play C8.5 here, giving the Same Direction Cannons.",
  "After 2. P7+1 P7+1 the game is level.",
];

test.each(REMARKS)("a paragraph is a comment: %j", (remark) => {
  const expected = [`h2e2 h9g7{${remark}} h0g2 i9h9`];
  expect(outlines(`1. 炮二平五 马8进7\n${remark}\n2. 马二进三 车9平8`)).toEqual(expected);
});

test.each(REMARKS.slice(0, 4))("so is a sentence on the moves' line, or at the end: %j", (remark) => {
  expect(outlines(`1. 炮二平五 马8进7 ${remark} 2. 马二进三 车9平8`)).toEqual([
    `h2e2 h9g7{${remark}} h0g2 i9h9`,
  ]);
  expect(outlines(`1. 炮二平五 马8进7\n${remark}`)).toEqual([`h2e2 h9g7{${remark}}`]);
  expect(outlines(`炮二平五 马8进7\n${remark}\n马二进三 车9平8`)).toEqual([`h2e2 h9g7{${remark}} h0g2 i9h9`]);
});

test.each([
  [
    "1.炮二平五 ……\n可应以炮8平5。\n1.…… 马8进7 2.马二进三（图1）车9平8！",
    "h2e2{可应以炮8平5。} h9g7 h0g2{（图1）} i9h9{!}",
  ],
  ["1. 炮二平五 黑方常应炮8平5。 马8进7 2. 马二进三", "h2e2{黑方常应炮8平5。} h9g7 h0g2"],
  ["1. 炮二平五\n马2进3和炮8平5都常见。\n马8进7\n2. 马二进三", "h2e2{马2进3和炮8平5都常见。} h9g7 h0g2"],
  [
    "炮二平五 是最常见的开局。\n马8进7 跳马保中卒。\n马二进三",
    "h2e2{是最常见的开局。} h9g7{跳马保中卒。} h0g2",
  ],
  ["1. 炮二平五 $1 马8进7 ; 或炮8平5\n2. 马二进三 $14 *", "h2e2{!} h9g7{或炮8平5} h0g2{$14}"],
  ["1. 炮二平五 马8进7 (1... 炮8平5 2. 马二进三) 2. 马二进三", "h2e2 h9g7 (h7e7 h0g2) h0g2"],
  ["1. 炮二平五 马8进7（1. 相三进五 炮8平4）2. 马二进三", "h2e2 (g0e2 h7d7) h9g7 h0g2"],
  ["1. h2e2 (1. c3c4 (1. g3g4)) ({quiet} 1. g0e2) h9g7", "h2e2 (c3c4) (g3g4) (g0e2{quiet}) h9g7"],
  ["1. 炮二平五 不能帅五进一 1. …… 马8进7 2. 马二进三", "h2e2{不能帅五进一} h9g7 h0g2"],
  ["1. 炮二平五 马8进7\n如卒3进\n1，则马二进三。\n2. 马二进三", "h2e2 h9g7{如卒3进\n1，则马二进三。} h0g2"],
  ["炮二平五\n当头炮，\n马8进7\n马二进三", "h2e2{当头炮，} h9g7 h0g2"],
  ["1. 炮二平五 00:05 马8进7 35\n2. 马二进三", "h2e2{00:05} h9g7{35} h0g2"],
  ["1 c4 g5 2 Hc2", "c3c4 g6g5 b0c2"],
  ["1... 马8进7 2. 炮二平五", "h9g7 h2e2"],
  ["3k5/9/4P4/4P4/4P4/9/9/9/9/5K3 w\n1. 25=6 K4+1", "e6d6 d9d8"],
  ["3k5/9/4P4/4P4/4P4/9/9/9/9/5K3\n1. P..6", "e6d6"],
  ["3k5/9/9/2P1P4/2P1P4/9/9/9/9/5K3 w\n1. 前兵七平八 将4进1 2. 后五平四", "c6b6 d9d8 e5f5"],
  ["3k5/9/9/2P1P4/2P1P4/9/9/9/9/5K3 w\n1. Pc.8", "c6b6"],
  ["position fen 3k5/9/9/9/9/2p1p4/2p1p4/9/9/5K3 b moves c3b3", "c3b3"],
])("%j", (text, expected) => {
  expect(outlines(text)).toEqual([expected]);
});

test.each([
  '[Event "a"]\n1. 炮二平五 马8进7 1-0\n[Event "b"]\n1. 相三进五 0-1',
  '[Event "a"]\n1. 炮二平五 马8进7\n[Event "b"]\n1. 相三进五',
  "1. 炮二平五 马8进7 红胜\n\n1. 相三进五 黑胜",
  "第一局\n1. 炮二平五 马8进7\n红优。\n第二局\n1. 相三进五",
  "红方：甲\n1. 炮二平五 马8进7\n红方：乙\n1. 相三进五",
  "1-0 h2e2 h9g7\n0-1 g0e2",
])("two games: %j", (text) => {
  expect(readGames(text).games.map(mainLine)).toEqual(["h2e2 h9g7", "g0e2"]);
});

test("a result in words, or in a line after the moves, is the game's", () => {
  for (const [ending, result] of [
    ["红胜", "1-0"],
    ["（黑胜）", "0-1"],
    ["\n结果：和棋", "1/2-1/2"],
    ["½-½", "1/2-1/2"],
  ]) {
    expect(readGames(`1. 炮二平五 马8进7 ${ending}`).games[0].tags).toEqual({ Result: result });
  }
});

test("a web page's spaces and breaks end a remark, and stay as they are inside braces", () => {
  const [{ moves }] = readGames(
    "1. 炮二平五 {a<br>&nbsp;b} 马8进7<br>稳健。<br>2. 马二进三 好棋<br>车9平8",
  ).games;
  expect(moves.map(({ comment }) => comment)).toEqual(["a<br>&nbsp;b", "稳健。", "好棋", undefined]);
});

test.each([
  ["1. h2e2 *\n\n1. c3c4 *", ["h2e2", "c3c4"]],
  ["1. h2e2 1-0 1. c3c4 g6g5 0-1", ["h2e2", "c3c4 g6g5"]],
  ['[Event "x"]\n\n1. h2e2 h9g7 2. h0g2\n\n1. c3c4 g6g5 2. b0c2', ["h2e2 h9g7 h0g2", "c3c4 g6g5 b0c2"]],
])("a game without tags begins after a result or an empty line: %j", (text, games) => {
  expect(outlines(text)).toEqual(games);
});
