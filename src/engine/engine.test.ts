import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadEngine } from "../node/engine.ts";
import { formatFen, INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";
import { winFor } from "../rules/types.ts";
import { qiju } from "../testing/cli.ts";
import { anyPosition } from "../testing/positions.ts";
import { hasShared, sharedLines } from "../testing/shared.ts";
import { allotTime } from "./budget.ts";

const engine = loadEngine({ hashMb: 2 });
const twice = (moves: string) => `${moves} ${moves}`.split(" ");

test("the bench signature is the recorded one", () => {
  const signature = readFileSync(new URL("bench-signature.txt", import.meta.url), "utf8").trim();
  expect(qiju(["bench"]).stdout.trim().split("\n").at(-1)).toMatch(
    new RegExp(`^${signature} nodes \\d+ nps$`),
  );
});

test("any position gets a legal move and legal lines, best first, at any level", () => {
  fc.assert(
    fc.property(anyPosition, fc.integer({ min: 1, max: 12 }), (position, level) => {
      const result = engine.search({ fen: formatFen(position), nodes: 1500, multiPv: 3, level, seed: 1 });
      const legal = position.legalMoves();
      if (legal.length === 0) {
        expect(result).toMatchObject({ lines: [{ score: { mate: 0 }, moves: [] }] });
        return;
      }
      expect(legal).toContain(result.move);
      expect(new Set(result.lines.map(({ moves }) => moves[0])).size).toBe(Math.min(3, legal.length));
      const scores = result.lines.map(({ score }) => score.cp);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      for (const { moves } of result.lines) expect(new Referee(position, moves).moves).toEqual(moves);
    }),
    { numRuns: 150 },
  );
});

test("evaluating another position in the middle of a search leaves the search as it was", () => {
  const run = (onInfo?: () => void) => {
    engine.newGame();
    const { nodes, lines } = engine.search({ depth: 6 }, onInfo);
    return { nodes, lines };
  };
  const ending = parseFen("3k5/9/9/9/9/9/9/9/9/R3K4 w");
  expect(run(() => expect(engine.evaluate(ending)).toBeGreaterThan(300))).toEqual(run());
});

test("a search limited by nodes stops there, and repeats exactly after newGame", () => {
  const run = () => {
    engine.newGame();
    const { nodes, lines, depth } = engine.search({ moves: ["h2e2"], nodes: 20_000 });
    return { nodes, lines, depth };
  };
  const first = run();
  engine.search({ depth: 6 });
  expect(run()).toEqual(first);
  expect(first.nodes - 20_000).toBeOneOf([...Array(100).keys()]);
});

describe("mates", () => {
  test("stalemate is a win", () => {
    const { move, lines } = engine.search({ fen: "3k5/9/4P4/9/9/9/9/9/9/4K4 w", depth: 4 });
    expect(lines[0].score.mate).toBe(1);
    expect(new Referee(parseFen("3k5/9/4P4/9/9/9/9/9/9/4K4 w"), [move!]).verdict()?.reason).toBe("stalemate");
  });

  test("the side being mated counts its moves", () => {
    expect(engine.search({ fen: "3k5/R8/9/9/9/9/8p/9/9/1R2K4 b", depth: 5 }).lines[0].score.mate).toBe(-1);
  });

  test.skipIf(!hasShared)("it finds the short mates of the old manuals", () => {
    const puzzles = sharedLines("cases/mates.tsv")
      .map((line) => line.split("\t"))
      .filter(([, n]) => Number(n) <= 3);
    expect(puzzles.length).toBeGreaterThan(3);
    for (const [fen, length] of puzzles) {
      engine.newGame();
      expect(engine.search({ fen, mateIn: Number(length), nodes: 500_000 }).lines[0].score.mate, fen).toBe(
        Number(length),
      );
    }
  });
});

describe("rulings", () => {
  const CHECKS = { fen: "4k4/8R/9/9/9/9/9/9/9/rrBA1K3 w", moves: twice("i8i9 e9e8 i9i8 e8e9") };
  const CHASE = { fen: "3k4n/9/9/9/9/9/9/9/9/4K2R1 w", moves: twice("h0i0 i9h7 i0h0 h7i9") };

  function expectObedience(fen: string, moves: string[], level: number, rules = {}) {
    const final = new Referee(parseFen(fen), moves, rules).verdict()!;
    for (const played of [moves.slice(0, -2), moves.slice(0, -1)]) {
      const referee = new Referee(parseFen(fen), played, rules);
      if (referee.verdict()) continue;
      const win = winFor(referee.position.turn);
      const loses = (verdict?: { result: string; cycle?: object }) =>
        verdict?.cycle && ![win, "1/2-1/2"].includes(verdict.result);
      const isSafe = (move: string) => {
        const next = new Referee(parseFen(fen), [...played, move], rules);
        if (next.verdict()) return !loses(next.verdict());
        return !next.position.legalMoves().some((reply) => loses(next.verdictAfter(reply)));
      };
      const { move } = engine.search({ fen, moves: played, rules, level, nodes: 800, seed: 3 });
      if (referee.position.legalMoves().some(isSafe)) expect(isSafe(move!), `${fen} ${played}`).toBe(true);
      if (played.length === moves.length - 1 && final.result === win) {
        expect(referee.verdictAfter(move!)?.result, `${fen} ${played}`).toBe(win);
      }
    }
  }

  test.each([1, 2, 5, 8, 11, 12])("level %i varies in time, and takes a win by ruling", (level) => {
    for (const { fen, moves } of [CHECKS, CHASE]) expectObedience(fen, moves, level);
  });

  test.skipIf(!hasShared)("so it does in every published ruling", () => {
    for (const [file, ruleBook] of [
      ["repetition", "asian"],
      ["mainland", "mainland"],
    ]) {
      for (const line of sharedLines(`cases/${file}.jsonl`)) {
        const { fen, moves } = JSON.parse(line);
        for (const level of [1, 12]) expectObedience(fen, moves.split(" "), level, { ruleBook });
      }
    }
  });

  test.each([1, 12])("level %i varies as Red in the opening under the mainland rules", (level) => {
    for (const lap of ["h0g2 h9g7 g2h0 g7h9", "h9g7 h0g2 g7h9 g2h0"]) {
      const fen = lap.startsWith("h0") ? INITIAL_FEN : INITIAL_FEN.replace(" w ", " b ");
      expectObedience(fen, twice(lap), level, { ruleBook: "mainland" });
    }
  });

  describe("a side that must keep checking or chasing", () => {
    // The cannon threatens mate on c0. Checks alone lose, and so do chases, but a lap of each is a draw.
    const fen = "3ak4/6R2/9/2c6/9/9/9/9/4N4/3AKA3 w";
    const checks = "g8g9 e9e8 g9g8 e8e9".split(" ");
    const chases = "g8c8 c6g6 c8g8 g6c6".split(" ");
    const scoreOf = (request: object) => engine.search({ fen, nodes: 20_000, ...request }).lines[0].score.cp;

    test.each([[[...checks, ...chases]], [[...chases, ...checks]]])("draws by mixing them: %s", (line) => {
      expect(new Referee(parseFen(fen), line).verdict()?.result).toBe("1/2-1/2");
      engine.newGame();
      for (const ply of line.keys()) expect(scoreOf({ moves: line.slice(0, ply) }), `ply ${ply}`).toBe(0);
      engine.newGame();
      expect(scoreOf({ searchMoves: [line[0]] })).toBe(0);
    });

    test("is seen to draw from further off", () => {
      engine.newGame();
      expect(scoreOf({ fen: "3ak4/6R2/9/1c7/9/9/9/9/4N4/3AKA3 b", searchMoves: ["b6c6"] })).toBe(0);
    });

    test("needs no mixture under the mainland rules, where the mate threats offend as much", () => {
      const chaseOnly = { fen: "3aka3/6R2/9/2c6/9/9/9/9/4N4/3AKA3 w - - 0 40" };
      engine.newGame();
      expect(scoreOf(chaseOnly)).toBeLessThan(-1000);
      expect(scoreOf({ ...chaseOnly, rules: { ruleBook: "mainland" } })).toBe(0);
    });

    test("is lost if it has only one of the two", () => {
      for (const lost of ["3aka3/6R2/9/2c6/9/9/9/9/4N4/3AKA3 w", CHECKS.fen]) {
        engine.newGame();
        expect(scoreOf({ fen: lost, nodes: 100_000 })).toBeLessThan(-1000);
      }
    });
  });

  test("it sees the no-capture limit coming, and plays on when a game has passed it", () => {
    const board = "3ak4/4a4/9/9/9/9/9/9/9/R2K5 w - -";
    expect(engine.search({ fen: `${board} 118 90`, depth: 6 }).lines[0].score).toEqual({ cp: 0 });
    expect(engine.search({ fen: `${board} 130 90`, depth: 6 }).lines[0].score.cp).toBeGreaterThan(100);
  });
});

test("searchMoves and bannedMoves bind the book too", () => {
  const others = Position.initial()
    .legalMoves()
    .filter((move) => move !== "a0a1");
  expect(engine.search({ useBook: true, depth: 2, seed: 1 }).fromBook).toBe(true);
  expect(engine.search({ useBook: true, depth: 2, bannedMoves: others }).move).toBe("a0a1");
  expect(engine.search({ useBook: true, depth: 2, searchMoves: ["a0a1"] }).move).toBe("a0a1");
  expect(engine.search({ depth: 2, bannedMoves: [...others, "a0a1"] })).toMatchObject({ lines: [] });
});

test("a level's move depends on its seed, and not on what was searched before", () => {
  const choose = (seed: number) => engine.search({ moves: ["h2e2"], level: 4, seed }).move;
  const seeds = [...Array(12).keys()];
  const first = seeds.map(choose);
  engine.search({ moves: ["h2e2"], depth: 7 });
  expect(seeds.map(choose)).toEqual(first);
  expect(new Set(first).size).toBeGreaterThan(1);
});

test("a faulty request is refused with its cause", () => {
  expect(() => engine.search({ moves: ["h2e2", "h2e2"], depth: 1 })).toThrow(/h2e2 is illegal/);
  expect(() => engine.search({ level: 13 })).toThrow(/level/);
  expect(() => engine.search({ depth: Number.NaN })).toThrow(/depth/);
});

test("no move is allotted more than the clock holds", () => {
  const clock = fc.record({
    remainingMs: fc.nat(10_000_000),
    incrementMs: fc.nat(60_000),
    movesToGo: fc.nat(60),
  });
  fc.assert(
    fc.property(clock, (limits) => {
      const { targetMs, maximumMs } = allotTime(limits);
      return targetMs >= 0 && targetMs <= maximumMs && maximumMs <= 0.9 * limits.remainingMs;
    }),
  );
});

test.each(["3ak1b2/4a4/4b4/9/9/1R7/9/9/9/5K3 w", "4k4/9/9/9/9/9/9/9/9/C2K5 w"])(
  "the textbook draw %s scores as one without tables",
  (fen) => {
    expect(Math.abs(loadEngine().search({ fen, nodes: 100_000 }).lines[0].score.cp)).toBeLessThanOrEqual(100);
  },
);

test("a weak level leaves the book early", () => {
  const fromBook = (level: number) =>
    Array.from({ length: 60 }, (_, seed) =>
      engine.search({ moves: ["h2e2"], level, seed, useBook: true, depth: 1 }),
    ).filter((result) => result.fromBook).length;
  expect(fromBook(11)).toBe(60);
  expect(fromBook(1)).toBeGreaterThan(10);
  expect(fromBook(1)).toBeLessThan(35);
});
