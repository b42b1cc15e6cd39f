import { describe, expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { solveInMemory } from "../endgame/in-memory.ts";
import { parseMaterial } from "../endgame/material.ts";
import { formatFen, INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { decodeMove } from "../rules/codes.ts";
import { hasLegalMove, legalMoves } from "../rules/moves.ts";
import { Referee } from "../rules/referee.ts";
import { referenceMates } from "../testing/endgame-reference.ts";
import { fullRun, hasShared } from "../testing/shared.ts";
import { scatter } from "../testing/sparse-positions.ts";
import { auditSolution } from "./audit.ts";
import { findMate } from "./find.ts";
import { ANY_MOVES } from "./memory.ts";
import { Scout } from "./scout.ts";
import { MateSearch } from "./search.ts";
import { canMove, mightStalemate } from "./threats.ts";

const solve = (fen, options) => findMate(parseFen(fen), { nodes: 1e6, ...options });

function after(board, move, look) {
  board.make(move);
  const answer = look();
  board.unmake();
  return answer;
}

/** Plain minimax, with no memory, no ordering and no short cut. */
function forcesMate(board, move, moves) {
  const losing = (reply) =>
    moves > 1 &&
    after(board, reply, () => legalMoves(board).some((next) => forcesMate(board, next, moves - 1)));
  return after(board, move, () => legalMoves(board).every(losing));
}

function expectMatingLine(position, { line, mateIn }) {
  expect(new Referee(position, line).verdict()?.result).toBe(position.turn === "red" ? "1-0" : "0-1");
  expect(line).toHaveLength(2 * mateIn - 1);
}

describe("against plain methods", () => {
  test("lengths and first moves are those of minimax", () => {
    const random = seededRandom(1);
    const lengths = new Set();
    for (let i = 0; i < (fullRun ? 2000 : 48); i++) {
      const scattered = scatter(["KRNPkaap", "KNCPkabn", "KRPPkpp", "KCCNkar"][i % 4], random);
      const position = i % 3 === 0 ? scattered.colorsSwapped() : scattered;
      const board = position.toBoard();
      const keysFor = (moves) => legalMoves(board).filter((move) => forcesMate(board, move, moves));
      const mateIn = [1, 2, 3].find((moves) => keysFor(moves).length > 0) ?? null;
      const result = findMate(position, { maxMoves: 3, nodes: 1e7, effort: "thorough" });
      expect([formatFen(position), result.mateIn, result.status]).toEqual([
        formatFen(position),
        mateIn,
        mateIn ? "mate" : "none",
      ]);
      lengths.add(mateIn);
      if (mateIn === null) continue;
      expectMatingLine(position, result);
      expect([result.line[0], ...result.otherKeys].sort()).toEqual(keysFor(mateIn).map(decodeMove).sort());
    }
    expect(lengths).toEqual(new Set([1, 2, 3, null]));
  });

  test("the short cuts at the tips never hide a move or a stalemate", () => {
    const random = seededRandom(2);
    let stalemates = 0;
    for (let i = 0; i < 1000; i++) {
      const board = scatter(["KRRNCkp", "KRCCPkpp", "KRNNPkr", "KRCPkn"][i % 4], random).toBoard();
      const possible = mightStalemate(board);
      for (const move of legalMoves(board)) {
        const [quick, plain, check] = after(board, move, () => [
          canMove(board),
          hasLegalMove(board),
          board.inCheck(),
        ]);
        if (quick !== plain || (!plain && !check && !possible))
          expect.unreachable(`${i} ${decodeMove(move)}`);
        if (!plain && !check) stalemates++;
      }
    }
    expect(stalemates).toBeGreaterThan(0);
  });

  test("the search matches the tables' distances, and the scout never claims more than they allow", () => {
    const tables = solveInMemory(parseMaterial("KNKAB"));
    const random = seededRandom(3);
    let scouted = 0;
    for (let i = 0; i < (fullRun ? 600 : 24); i++) {
      const position = scatter(i % 3 === 0 ? "KNkab" : "KNka", random);
      const truth = tables.outcome(position).mateIn ?? Infinity;
      const search = new MateSearch(position);
      const scout = new Scout(search);
      const length = search.limited(20_000, Infinity, () => scout.find(40)) ?? -1;
      if (length >= 0) {
        scouted++;
        expect(length).toBeGreaterThanOrEqual(truth);
        expectMatingLine(position, {
          mateIn: length,
          line: search.limited(1e7, Infinity, () => scout.line(length)).map(decodeMove),
        });
      }
      const exact = search.limited(1e7, Infinity, () => search.deepen(7, ANY_MOVES));
      expect(exact < 0 ? Infinity : exact).toBe(truth > 7 ? Infinity : truth);
    }
    expect(scouted).toBeGreaterThanOrEqual(4);
  });

  test.skipIf(!hasShared)("the manuals' puzzles are solved at their stated lengths", () => {
    expect(referenceMates().length).toBeGreaterThan(70);
    for (const { fen, mateIn, key } of referenceMates()) {
      const result = solve(fen, { nodes: fullRun ? 2e6 : 12_000 });
      expect([fen, result.mateIn, result.byChecks]).toEqual([fen, mateIn, true]);
      expect([result.line[0], ...result.otherKeys]).toContain(key);
      expectMatingLine(parseFen(fen), result);
    }
  });
});

describe("what is reported", () => {
  const QUIET_IS_FASTER = "3a5/7R1/b3k4/8C/1N7/9/9/9/9/5K3 w";

  test("checks come first, and a faster quiet mate then replaces them", () => {
    expect(solve(QUIET_IS_FASTER, { effort: "first" })).toMatchObject({
      mateIn: 6,
      byChecks: true,
      shortest: "checks",
    });
    expect(solve(QUIET_IS_FASTER)).toMatchObject({
      mateIn: 3,
      byChecks: false,
      shortest: "all",
      allKeysKnown: true,
    });
  });

  test("stalemate wins", () => {
    expect(solve("3k5/9/4P4/9/9/9/9/9/9/4K4 w")).toMatchObject({
      mateIn: 1,
      line: ["e7e8"],
      shortest: "all",
    });
  });

  test("endless checks are no win for the attacker, and no defence for the defender", () => {
    expect(solve("4k4/R8/9/9/9/9/9/3p5/2r1r4/5K3 w", { maxMoves: 8 }).mateIn).toBeNull();
    const fen = "3k5/1P2P4/9/9/9/9/6n2/n4A3/4A4/5K3 w";
    const result = solve(fen);
    expect(result).toMatchObject({ mateIn: 5, shortest: "all" });
    expect(new Referee(parseFen(fen), result.line).verdict()).toMatchObject({
      result: "1-0",
      reason: "perpetual-check",
    });
  });

  test("none within the limit is not the same as running out", () => {
    expect(solve(INITIAL_FEN, { maxMoves: 2 })).toMatchObject({
      mateIn: null,
      status: "none",
      noneWithin: 2,
    });
    expect(solve(INITIAL_FEN, { nodes: 5000 })).toMatchObject({ mateIn: null, status: "unknown", line: [] });
    expect(solve("3k5/4P4/9/9/9/9/9/9/9/4K4 b")).toMatchObject({ mateIn: null, status: "none" });
  });

  test("a small ending is settled by its table", () => {
    expect(solve("9/9/3ak4/9/9/9/9/9/9/N2K5 w")).toMatchObject({
      mateIn: 19,
      shortest: "all",
      allKeysKnown: true,
    });
    expect(solve("9/9/3ak4/9/9/9/9/9/9/N2K5 w", { maxMoves: 18 })).toMatchObject({
      status: "none",
      noneWithin: 18,
    });
    expect(solve("4k4/9/4b4/9/9/2N6/9/9/9/3K5 w")).toMatchObject({ status: "none", noneWithin: 60 });
  });

  test.each([{ maxMoves: 0 }, { maxMoves: 61 }, { maxMoves: 1.5 }, { timeMs: Number.NaN }])(
    "%o is refused",
    (options) => {
      expect(() => solve(INITIAL_FEN, options)).toThrow(expect.objectContaining({ code: "mate.limit" }));
    },
  );
});

describe("a manual's solution", () => {
  const audit = (fen, moves) => auditSolution(parseFen(fen), moves.split(" "), 50_000);
  const MATE_IN_TWO = "3k4C/4N4/b2a5/9/R8/9/9/9/3K5/9 w";

  test("passes if it is sound and shortest, even when it stops before the end", () => {
    expect(audit(MATE_IN_TWO, "e8g9 d9d8 a5a7")).toMatchObject({ stated: 2, findings: [] });
    expect(audit(MATE_IN_TWO, "e8g9")).toMatchObject({ stated: 2, findings: [] });
  });

  test("is not shortest if it dawdles", () => {
    const { findings } = audit("3k5/9/4P4/9/9/9/9/9/9/4K4 w", "e0e1 d9d8 e1e0 d8d9 e7e8");
    expect(findings).toEqual([{ kind: "not-shortest", stated: 3 }]);
  });

  test("is unsound if the defender need not go along", () => {
    const { findings } = audit("3k5/9/9/9/9/9/r8/9/8R/4K4 w", "i1i3 a3a9 i3d3");
    expect(findings).toContainEqual(expect.objectContaining({ kind: "unsound", ply: 1, movesLeft: 1 }));
  });

  test("is too short if a better defence only puts the mate off", () => {
    const tables = solveInMemory(parseMaterial("KNK"));
    const start = parseFen("4k4/9/9/9/4N4/9/9/9/9/3K5 w");
    const [{ move: key, mateIn }] = tables.moves(start);
    const { move: feeble } = tables.moves(start.play(key)).at(-1);
    const moves = [key, feeble, ...tables.line(start.play(key).play(feeble))];
    expect(auditSolution(start, moves, 50_000).findings).toMatchObject([{ kind: "slower", ply: 1, mateIn }]);
  });

  test("misses the mate if it gives the win away", () => {
    expect(audit("4k4/2P6/9/9/9/9/9/9/9/3K5 w", "c8c9").findings).toEqual([{ kind: "misses-mate" }]);
  });
});
