import { describe, expect, test } from "vitest";
import { readGames } from "../../formats/read.ts";
import { writeGames } from "../../formats/write.ts";
import { findMatePatterns } from "../../motifs/mates.ts";
import { findTactics } from "../../motifs/tactics.ts";
import { MATE_PATTERNS, TACTICS } from "../../motifs/types.ts";
import { loadEngine, shippedNetwork } from "../../node/engine.ts";
import { parseFen } from "../../notation/fen.ts";
import { puzzleFromRecord } from "../../review/puzzles.ts";
import { STARTER_PUZZLES } from "../../review/starter-puzzles.ts";
import { encodeMove } from "../../rules/codes.ts";
import { legalMoves } from "../../rules/moves.ts";
import { Referee } from "../../rules/referee.ts";
import { winFor } from "../../rules/types.ts";
import { isThreatened, lineHasTactic, materialGain } from "../../testing/claims.ts";
import { isLost } from "../../testing/plain-mates.ts";
import { fullRun } from "../../testing/shared.ts";
import { type BankPuzzle, findPuzzle, PUZZLES, puzzleRecords, puzzlesOf } from "./bank.ts";
import { formatBank } from "./bank-format.ts";
import { BANK_TEXT } from "./bank-text.ts";
import { findIdea } from "./idea.ts";
import { Prover } from "./prover.ts";
import { MATE_LENGTHS, type PuzzleTask, THEMES } from "./themes.ts";

const FULL_RUN_MS = 3_600_000;
const sample = (puzzles: readonly BankPuzzle[], size: number) =>
  puzzles.filter((_, index) => fullRun || index % Math.ceil(puzzles.length / size) === 0);
const share = (theme) => puzzlesOf(theme).length / PUZZLES.length;
/** The released puzzles were proved at their first move alone. */
const mined = PUZZLES.filter(({ id }) => !STARTER_PUZZLES.some((starter) => starter.id === id));

describe("the collection", () => {
  test("is large, varied and small enough", () => {
    expect(PUZZLES.length).toBeGreaterThanOrEqual(2000);
    expect(share("mate")).toBeLessThanOrEqual(0.4);
    expect(share("defence")).toBeGreaterThanOrEqual(0.1);
    expect(share("ending")).toBeGreaterThanOrEqual(0.1);
    expect(PUZZLES.filter(({ fen }) => parseFen(fen).pieces.length <= 10).length).toBeGreaterThanOrEqual(100);
    expect(THEMES.filter((theme) => puzzlesOf(theme).length === 0)).toEqual([]);
    expect(BANK_TEXT.length).toBeLessThan(250_000);
    expect(formatBank(PUZZLES)).toBe(BANK_TEXT);
  });

  test("gives each puzzle a name of its own, and keeps the released ones", () => {
    expect(new Set(PUZZLES.flatMap(({ id, code }) => [id, code])).size).toBe(2 * PUZZLES.length);
    expect(STARTER_PUZZLES).toHaveLength(108);
    for (const starter of STARTER_PUZZLES) expect(findPuzzle(starter.id)).toMatchObject(starter);
    // Links that have been handed out depend on this.
    expect(findPuzzle(STARTER_PUZZLES[0].id)?.code).toBe("1s9zncd");
  });

  test("gives a theme as games, which are the same puzzles when read from a file", () => {
    const { games, problems } = readGames(
      writeGames(puzzleRecords("double-cannons"), { format: "pgn" }).bytes,
    );
    expect(problems).toEqual([]);
    expect(games.map((game) => [game.tags.Puzzle, puzzleFromRecord(game)?.solution])).toEqual(
      puzzlesOf("double-cannons").map(({ code, solution }) => [code, solution]),
    );
  });
});

function faultyThemes({ fen, solution, sequel, themes }: BankPuzzle): string[] {
  const start = parseFen(fen);
  const line = [...solution, ...sequel];
  const end = new Referee(start, line);
  const mates = end.verdict()?.result === winFor(start.turn) && end.position.legalMoves().length === 0;
  const majors = start.pieces.filter(({ role }) => /chariot|horse|cannon/.test(role));
  const moves = (solution.length + 1) / 2;
  const holds = (theme): boolean => {
    if (theme === "mate") return mates && sequel.length === 0;
    if (theme === "material") return !mates && materialGain(start, line, start.turn) >= 2;
    if (theme === "defence") return start.inCheck || isThreatened(start);
    if (theme === "ignored-threat") return isThreatened(start);
    if (theme === "ending") return majors.length <= 5;
    if (MATE_LENGTHS.includes(theme))
      return mates && (theme === "long-mate" ? moves > 3 : theme === `mate-in-${moves}`);
    if (MATE_PATTERNS.includes(theme))
      return mates && findMatePatterns(start, line).some(({ name }) => name === theme);
    const tactic = findTactics(start, line).find(({ name }) => name === theme);
    return TACTICS.includes(theme) && tactic !== undefined && lineHasTactic(start, line, tactic);
  };
  return themes.filter((theme) => !holds(theme)).map((theme) => `${fen}: ${theme}`);
}

describe("a puzzle", { timeout: FULL_RUN_MS }, () => {
  test("claims no theme that its line lacks", () => {
    expect(sample(PUZZLES, 500).flatMap(faultyThemes)).toEqual([]);
    const [fork] = puzzlesOf("fork");
    expect(faultyThemes({ ...fork, themes: ["mate", "iron-bolt", "fork"] })).toHaveLength(2);
  });

  test("has an idea to tell", () => {
    const silent = sample(mined, 200).filter(({ fen, solution, sequel, themes }) => {
      const { motifs, prize, danger } = findIdea(
        parseFen(fen),
        [...solution, ...sequel],
        themes[0] as PuzzleTask,
      );
      return !{ mate: motifs[0], material: prize, defence: danger }[themes[0]];
    });
    expect(silent).toEqual([]);
  });

  test("that mates in one or two does so in just one way, by a plain search", () => {
    const short = mined.filter(({ goal, solution }) => goal === "mate" && solution.length <= 3);
    for (const { fen, solution } of sample(short, 30)) {
      const board = parseFen(fen).toBoard();
      for (const [ply, move] of solution.map(encodeMove).entries()) {
        const isKey = (each: number) => {
          board.make(each);
          const lost = isLost(board, (solution.length - 1 - ply) / 2);
          board.unmake();
          return lost;
        };
        if (ply % 2 === 0) expect(legalMoves(board).filter(isKey), fen).toEqual([move]);
        board.make(move);
      }
    }
  });

  test("that mates in two is seen by a search of modest depth, however quiet its key", () => {
    const engine = loadEngine({ hashMb: 1 });
    const missed = PUZZLES.filter(({ fen, goal, solution, themes }) => {
      if (goal !== "mate" || solution.length !== 3) return false;
      // The last move of a stalemate gives no check, so it is reduced like any other, and the tips cannot see it.
      const depth = themes.includes("stalemate") ? 12 : 10;
      engine.newGame();
      return engine.search({ fen, depth }).lines[0].score.mate !== 2;
    });
    expect(missed.map(({ fen }) => fen)).toEqual([]);
  });

  test("is solved by the engine, at each of its moves", () => {
    const engine = loadEngine({ hashMb: 4 });
    // The search goes on for longer only where it has not found the move, so that any sound network passes.
    const finds = (fen: string, moves: string[], move: string) =>
      [4000, 40_000, 400_000].some((nodes) => engine.search({ fen, moves, nodes }).move === move);
    const unsolved = sample(PUZZLES, 150).filter((puzzle) => {
      const { fen, solution } = puzzle;
      const asked = mined.includes(puzzle) ? solution : solution.slice(0, 1);
      engine.newGame();
      return asked.some((move, ply) => ply % 2 === 0 && !finds(fen, solution.slice(0, ply), move));
    });
    expect(unsolved.map(({ fen }) => fen)).toEqual([]);
  });
});

describe("the prover", () => {
  const prover = new Prover(shippedNetwork());

  test("refuses a mate or a capture that can be made in two ways", () => {
    const [{ fen, solution }] = STARTER_PUZZLES;
    expect(prover.prove("mate", fen, solution)).toEqual(solution);
    expect(prover.prove("mate", "3k5/9/9/9/9/9/9/R8/R8/4K4 w", ["a1d1"])).toBeUndefined();
    const twice = "2bakab2/9/2n6/4p4/9/r8/9/1N7/9/R1BAKAB2 w";
    for (const move of ["a0a4", "b2a4"]) expect(prover.prove("material", twice, [move])).toBeUndefined();
  });

  test("estimates longer mates as harder", () => {
    const mean = (theme) =>
      puzzlesOf(theme).reduce((sum, { difficulty }) => sum + difficulty, 0) / puzzlesOf(theme).length;
    const means = MATE_LENGTHS.map(mean);
    expect(means).toEqual(means.toSorted((a, b) => a - b));
    const [easy, hard] = [puzzlesOf("mate-in-1")[0], puzzlesOf("long-mate").at(-1)!];
    expect(prover.difficulty(easy.fen, easy.solution)).toBeLessThan(
      prover.difficulty(hard.fen, hard.solution),
    );
  });
});
