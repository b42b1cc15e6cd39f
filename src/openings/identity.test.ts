import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "../game/game.ts";
import type { GameRecord } from "../game/record.ts";
import type { GameNode } from "../game/tree.ts";
import { INITIAL_FEN } from "../notation/fen.ts";
import { randomTree } from "../testing/trees.ts";
import { gameIdentity, isSameGame, mergeGames, SeenGames } from "./identity.ts";
import { foldText, isPlayer, parsePlayer, playerName } from "./names.ts";

test.each([
  ["許銀川", "许银川"],
  ["於幼華", "于幼华"],
  ["孫勇徵", "孙勇征"],
  ["崔巖", "崔岩"],
  ["Lại Lý Huynh", "LAI LY HUYNH"],
  ["Đào Cao Khoa".normalize("NFD"), "dao cao khoa"],
  ["ＷＡＮＧ", "wang"],
])("%s and %s fold alike", (a, b) => expect(foldText(a)).toBe(foldText(b)));

test.each([
  ["廣東許銀川", "許銀川"],
  ["(山西周小平)", "周小平"],
  ["廣東 許銀川 (特級大師)", "許銀川"],
  ["吉林洪智", "洪智"],
  ["上海 謝  靖", "謝靖"],
  ["河北　申　鵬", "申鵬"],
  ["火車頭金波", "金波"],
  ["高科技趙國榮", "趙國榮"],
  ["日本 小俁光夫", "小俁光夫"],
  ["广东欧阳婵娟", "欧阳婵娟"],
  ["Nguyễn Thành Bảo", "Nguyễn Thành Bảo"],
  ["?", ""],
])("the player in %s is %s", (tag, name) => expect(playerName(tag)).toBe(name));

test("a player is found behind any team, but not inside another name", () => {
  const is = (tag: string, name: string) => isPlayer(parsePlayer(tag), parsePlayer(name));
  expect([is("某某俱乐部王斌", "王斌"), is("TP.HCM - Lại Lý Huynh", "lai ly huynh")]).toEqual([true, true]);
  expect([is("王斌斌", "王斌"), is("Joanna Lee", "Anna Lee"), is("许银川", "川")]).toEqual([
    false,
    false,
    false,
  ]);
});

function game(Red: string, Black: string, plies: number): GameRecord {
  const shuffle = ["a0a1", "a9a8", "a1a0", "a8a9"];
  const moves = Array.from({ length: plies }, (_, ply) => ({ move: shuffle[ply % 4] }));
  return { tags: { Red, Black }, fen: INITIAL_FEN, moves };
}

test("the same game has the same moves and players; a long one may lack its names", () => {
  const same = (a: GameRecord, b: GameRecord) => isSameGame(gameIdentity(a), gameIdentity(b));
  expect(same(game("廣東 許銀川", "呂  欽", 4), game("许银川", "广东吕钦", 4))).toBe(true);
  expect(same(game("许银川", "吕钦", 4), game("许银川", "吕钦", 5))).toBe(false);
  expect(same(game("许银川", "吕钦", 60), game("吕钦", "许银川", 60))).toBe(false);
  expect(same(game("许银川", "吕钦", 4), game("", "", 4))).toBe(false);
  expect(same(game("许银川", "吕钦", 60), game("廣東東莞長安 許", "", 60))).toBe(true);
  const seen = new SeenGames<number>();
  const met = ["", "许银川", "胡荣华"].map((red, n) => seen.meet(gameIdentity(game(red, "", 60)), n));
  expect(met).toEqual([undefined, 0, undefined]);
});

function commentsByLine(record: GameRecord): Map<string, string> {
  const tree = Game.fromRecord(record);
  const all = (node: GameNode): GameNode[] => [node, ...node.children.flatMap(all)];
  const lines = all(tree.root).map((node) => [tree.movesTo(node).join(), node.comment] as const);
  expect(new Map(lines).size).toBe(lines.length);
  return new Map(lines);
}

test("a merge holds exactly the lines of both games, with all their comments, and is stable", () => {
  const property = fc.property(fc.integer(), fc.boolean(), (seed, related) => {
    const a = randomTree(seed, 60).game.toRecord();
    const { game: other, nodes } = randomTree(related ? seed : seed + 1, 120);
    for (const node of nodes.filter(({ id }) => id % 7 === 0)) other.setComment(node, `note ${node.id}.`);
    other.makeMainLine(nodes[100]);
    const merged = mergeGames(a, other.toRecord());
    const [lines, ...sources] = [merged, a, other.toRecord()].map(commentsByLine);
    expect(new Set(lines.keys())).toEqual(new Set(sources.flatMap((source) => [...source.keys()])));
    for (const [line, comment] of sources.flatMap((source) => [...source]))
      expect(lines.get(line)).toContain(comment);
    expect(mergeGames(merged, other.toRecord())).toEqual(merged);
  });
  fc.assert(property, { numRuns: 20 });
});

test("a merged game keeps the whole name, whichever record had it cut short", () => {
  const [cut, whole] = ["广东惠州华轩 许", "许银川"].map((Black) => ({
    fen: INITIAL_FEN,
    moves: [],
    tags: { Black },
  }));
  expect([mergeGames(cut, whole).tags.Black, mergeGames(whole, cut).tags.Black]).toEqual([
    "许银川",
    "许银川",
  ]);
});
