import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatFen, parseSetup } from "../notation/fen.ts";
import { Board } from "../rules/board.ts";
import { encodeMove } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import { loadSetup } from "../rules/setup.ts";
import { countMoves, expectRoundTrip, mainLine, TARGETS } from "../testing/games.ts";
import { fullRun, hasShared, sharedLines, sharedPath } from "../testing/shared.ts";
import { readGames } from "./read.ts";

const rows = sharedLines("corpus/EXPECTED.jsonl").map((line) => JSON.parse(line));
const short = (fen) => fen.split(" ", 2).join(" ");

function finalFen(game) {
  const board = loadSetup(new Board(), parseSetup(game.fen));
  for (const { move } of game.moves) board.make(encodeMove(move));
  return short(formatFen(Position.fromBoard(board)));
}

function fieldsOf(games) {
  const [first] = games;
  return {
    games: games.length,
    startFen: short(first.fen),
    mainline: mainLine(first),
    finalFen: finalFen(first),
    totalMoves: countMoves(first),
    red: first.tags.Red,
    black: first.tags.Black,
    result: first.tags.Result,
    resultText: { "1-0": "W", "0-1": "L", "1/2-1/2": "D" }[first.tags.Result],
    totalMovesAllGames: games.reduce((sum, game) => sum + countMoves(game), 0),
    lastGameMainline: mainLine(games.at(-1)),
    positions: games.length,
    firstFen: short(first.fen),
    lastFen: short(games.at(-1).fen),
  };
}

const among = (row, fields) => Object.fromEntries(Object.entries(row).filter(([name]) => name in fields));

describe.skipIf(!hasShared)("the public corpus", () => {
  test.each(rows.map((row) => [row.file, row]))("%s", (file, row) => {
    const { games, problems } = readGames(readFileSync(sharedPath(`corpus/${file}`)));
    const fields = fieldsOf(games);
    expect(fields).toMatchObject(among(row, fields));
    if (!row.disputed) {
      expect(problems.filter(({ severity }) => severity !== "note")).toEqual([]);
    } else if (/illegal move/.test(row.disputed)) {
      expect(problems.map(({ code }) => code)).toContain("illegal-move");
    } else if (/ambiguous/.test(row.disputed)) {
      expect([mainLine(games[0])]).toEqual(row.unconfirmed.completeLegalReadings);
    } else {
      expect(fields).toMatchObject(among(row.unconfirmed, fields));
      if (/king/.test(row.disputed)) expect(problems[0].code).toBe("setup.missing-general");
    }

    const large = fields.totalMovesAllGames > 20_000 && !fullRun;
    for (const target of large ? TARGETS.slice(0, 1) : TARGETS)
      expectRoundTrip(fullRun ? games : games.slice(0, 20), target);
  });
});
