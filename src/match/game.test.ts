import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../node/package.ts";
import { formatFen, INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { Referee } from "../rules/referee.ts";
import { playMatchGame } from "./game.ts";
import { parseOpenings } from "./openings.ts";
import { MatchTally } from "./tally.ts";

const START = { fen: INITIAL_FEN, moves: [] };
const RULES = { repetitions: 99, noCaptureMoves: 60, adjudicate: true, marginMs: 0, patienceMs: 1000 };

/** Plays a game between two players that repeat their moves, on a clock that only they advance. */
function play(red, black, { opening = START, ...rules } = {}) {
  let now = 0;
  const player = (usual, { moves = usual, cp, takesMs = 1, limits = {}, seen = [] }) => ({
    limits,
    engine: {
      async ask(request) {
        now += takesMs;
        const move = moves[(seen.push(request) - 1) % moves.length];
        return { move, lines: cp === undefined ? [] : [{ score: { cp }, moves: [move] }] };
      },
    },
  });
  const players = { red: player(["b0c2", "c2b0"], red), black: player(["b9c7", "c7b9"], black) };
  return playMatchGame(players, opening, { ...RULES, ...rules }, () => now);
}

test.each([
  [1500, -1200, "1-0", "adjudication", 8],
  [-1500, 1200, "0-1", "adjudication", 8],
  [5, -5, "1/2-1/2", "adjudication", 80],
  [1500, 1500, "1/2-1/2", "no-capture-limit", 120],
  [1500, -900, "1/2-1/2", "no-capture-limit", 120],
  [0, undefined, "1/2-1/2", "no-capture-limit", 120],
])("scores of %s and %s end in %s by %s", async (red, black, result, ending, plies) => {
  expect(await play({ cp: red }, { cp: black })).toMatchObject({ result, ending, moves: { length: plies } });
});

test("without adjudication the game is played out", async () => {
  expect((await play({ cp: 5000 }, { cp: -5000 }, { adjudicate: false })).ending).toBe("no-capture-limit");
});

test("a clock runs down by the time taken, gains its increment, and forfeits past the margin", async () => {
  const limits = { clock: { remainingMs: 100, incrementMs: 10 } };
  const seen = [];
  const game = await play({ limits }, { limits, takesMs: 45, seen });
  expect(seen.map(({ clock, opponentClock }) => [opponentClock.remainingMs, clock.remainingMs])).toEqual([
    [109, 100],
    [118, 65],
    [127, 30],
  ]);
  expect(game).toMatchObject({
    result: "1-0",
    ending: "time",
    detail: "move 3: no move in the 30 ms allowed",
  });
  expect((await play({ limits }, { limits, takesMs: 45 }, { marginMs: 15 })).detail).toMatch(/^move 4/);
});

test("a loss by perpetual check is charged to the engine that had that colour", async () => {
  const opening = { fen: "4k4/9/R8/9/9/9/9/9/1rr6/3K5 w", moves: ["a7a9"] };
  const game = await play(
    { moves: ["a9a8", "a8a9"], takesMs: 7 },
    { moves: ["e9e8", "e8e9"] },
    { opening, repetitions: 3 },
  );
  const tally = new MatchTally();
  tally.add({ ...game, opening, index: 3 });
  expect(tally.summarise(["first", "second"])).toMatchObject({
    wins: 1,
    engines: [
      { rulingLosses: 0, meanMoveMs: 1 },
      { rulingLosses: 1, meanMoveMs: 7 },
    ],
    incidents: [{ game: 4, engine: 1, ending: "perpetual-check" }],
  });
});

test("openings are FENs, moves in any notation, or both", () => {
  const board = "4k4/9/R8/9/9/9/9/9/1rr6/3K5";
  const lines = [
    "# a remark",
    "",
    "h2e2 h9g7",
    "1. 炮二平五 马8进7",
    "position startpos moves h2e2",
    `${board} w`,
  ];
  lines.push(`fen ${board} w - - 0 1 moves a7a9`, `${board} w - - bm a7a9; id "x";`);
  const fen = `${board} w - - 0 1`;
  expect(parseOpenings(lines.join("\r\n"))).toEqual([
    { fen: INITIAL_FEN, moves: ["h2e2", "h9g7"] },
    { fen: INITIAL_FEN, moves: ["h2e2", "h9g7"] },
    { fen: INITIAL_FEN, moves: ["h2e2"] },
    { fen, moves: [] },
    { fen, moves: ["a7a9"] },
    { fen, moves: [] },
  ]);
  expect(() => parseOpenings("h2e2\n\nh2e2 h2e2")).toThrow(/^line 3: .*h2e2/);
  expect(() => parseOpenings("3k5/R8/9/9/9/9/9/9/9/4K4 b")).toThrow(/^line 1: the game is already over/);
});

test("the shipped openings are some hundreds, and differ even in a mirror", () => {
  const openings = parseOpenings(readFileSync(packagePath("data/openings.txt"), "utf8"));
  const boards = openings.map(({ fen, moves }) => {
    const { position } = new Referee(parseFen(fen), moves);
    return [position, position.mirrored()].map((image) => formatFen(image).split(" ")[0]).sort()[0];
  });
  expect(openings.length).toBeGreaterThan(300);
  expect(new Set(boards).size).toBe(openings.length);
});
