import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readGames } from "../formats/read.ts";
import type { Judgement } from "../review/types.ts";
import { qiju, scratchFolder } from "../testing/cli.ts";

const BLUNDER = '[Red "甲"]\n1. 炮二平五 {mine} 马8进7 2. 车一进一 车9平8 3. 马八进七 炮8平9 4. 车一平二 *\n';
const LONG = `[Red "乙"]\nh0g2 h9g7 g2h0 g7h9 a3a4 a6a5 c3c4 c6c5 e3e4 e6e5 g3g4 g6g5 i3i4 i6i5 a4a5 c5c4 e4e5 g5g4 i4i5 f9e8 f0e1 c9e7 *\n`;
const QUICK = ["--nodes", "2000", "--checkpoint", "progress"];

test("writes PGN that keeps the game and says why a move was bad", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "in.pgn"), BLUNDER);
  expect(qiju(["review", "in.pgn", "-o", "out.pgn", "--language", "zh-Hant", ...QUICK], { cwd }).status).toBe(
    0,
  );
  const { games, problems } = readGames(readFileSync(join(cwd, "out.pgn")));
  expect([problems, games[0].tags.Red, games[0].moves.length, games[0].moves[0].comment]).toEqual([
    [],
    "甲",
    7,
    expect.stringMatching(/^mine/),
  ]);
  expect(games[0].moves[6].comment).toContain("敗著：二路車被車８進８吃掉：此車無根。");
  expect(readdirSync(cwd)).toEqual(["in.pgn", "out.pgn"]);
  expect(qiju(["review", "in.pgn", "-o", "in.pgn"], { cwd }).status).toBe(2);
});

test("gives the same JSON on any number of threads, and reviews what it can of a damaged file", () => {
  const input = `${LONG}\n${BLUNDER.replace("*", "车8进9 *")}`;
  const [one, two] = ["1", "2"].map((threads) =>
    qiju(["review", "-", "--json", "--threads", threads, ...QUICK], { input, cwd: scratchFolder() }),
  );
  expect([one.status, two.stdout]).toEqual([1, one.stdout]);
  const { games, problems } = JSON.parse(one.stdout);
  expect(games[0].judgements.map(({ ply }: Judgement) => ply)).toEqual(
    Array.from({ length: 22 }, (_, i) => i + 1),
  );
  expect(games[1].judgements[6]).toMatchObject({
    move: "i1h1",
    grade: "blunder",
    text: "loses the chariot on h1 to 车８进８: it is unprotected",
    motifs: expect.arrayContaining([{ name: "unprotected-piece", squares: ["h9", "h1"] }]),
  });
  expect(problems).toMatchObject([{ game: 2, code: "illegal-move" }]);
});

test("adds a collection up by player, as a table or as JSON", () => {
  const options = { input: `${BLUNDER}\n${BLUNDER}`, cwd: scratchFolder() };
  const { games, players } = JSON.parse(qiju(["review", "-", "--json", ...QUICK], options).stdout);
  expect(players.find(({ name }) => name === "甲")).toMatchObject({
    games: 2,
    moves: 8,
    accuracy: games[0].red.accuracy,
    motifs: expect.arrayContaining([{ name: "unprotected-piece", missed: 0, allowed: 2 }]),
  });
  expect(qiju(["review", "-", "--players", ...QUICK], options).stdout).toMatch(
    /^Player +Games +Moves +Accuracy.*\n\(Black\) +2 +6 .*\n甲 +2 +8 .*nprotected piece 2.*\n$/,
  );
});
