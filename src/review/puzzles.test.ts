import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadEngine } from "../node/engine.ts";
import { INITIAL_FEN } from "../notation/fen.ts";
import { encodeMove } from "../rules/codes.ts";
import { Referee } from "../rules/referee.ts";
import { winFor } from "../rules/types.ts";
import { isLost } from "../testing/plain-mates.ts";
import { fullRun } from "../testing/shared.ts";
import {
  checkAnswer,
  type Drill,
  drillsFromReview,
  dueDrills,
  type Puzzle,
  puzzleFromRecord,
  puzzlePosition,
  rescheduleDrill,
  STARTER_PUZZLES,
} from "./index.ts";

const engine = loadEngine({ hashMb: 2 });
const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
const puzzleOf = (fen: string, ...moves: string[]) =>
  puzzleFromRecord({ tags: {}, fen, moves: moves.map((move) => ({ move })) })!;
const answer = (puzzle: Puzzle, ...attempt: string[]) =>
  checkAnswer(puzzle, attempt, (request) => engine.search(request), { nodes: 10_000 });

describe("an answer", () => {
  // Either chariot can cut off the second rank, and the other then mates.
  const ladder = puzzleOf("4k4/9/9/9/9/9/9/R8/1R7/3K5 w", "a2a8", "e9f9", "b1b9");

  test("that follows the solution is met by its reply, up to the mate", async () => {
    expect(ladder.goal).toBe("mate");
    expect(await answer(ladder, "a2a8")).toEqual({ outcome: "right", reply: "e9f9", best: ladder.solution });
    expect(await answer(ladder, ...ladder.solution)).toEqual({ outcome: "right", best: ["b1b9"] });
  });

  test("that mates as quickly in another way is right, and is played out", async () => {
    const { outcome, reply } = await answer(ladder, "b1b8");
    expect([outcome, reply]).toEqual(["right", "e9f9"]);
    expect(await answer(ladder, "b1b8", "e9f9", "a2a9")).toEqual({ outcome: "right", best: ["a2a9"] });
  });

  test("that mates later is slower, not wrong", async () => {
    expect((await answer(puzzleOf("4k4/R8/9/9/9/9/9/9/1R7/3K5 w", "b1b9"), "b1b2")).outcome).toBe("slower");
  });

  test("to a position without a solution is judged by the engine", async () => {
    // Both the chariot and the horse can take Black's chariot.
    const free = puzzleOf("2bakab2/9/2n6/4p4/9/r8/9/1N7/9/R1BAKAB2 w");
    expect([(await answer(free, "a0a4")).outcome, (await answer(free, "b2a4")).outcome]).toEqual([
      "right",
      "right",
    ]);
    expect(await answer(free, "a0a3")).toMatchObject({
      outcome: "wrong",
      best: expect.arrayContaining([expect.stringMatching(/a4$/)]),
    });
  });

  test("must be a legal move of the solver", async () => {
    await expect(answer(ladder, "a2b3")).rejects.toThrow("a2b3 is illegal");
    await expect(answer(ladder, "a2a8", "e9f9")).rejects.toThrow("ends with the solver's move");
  });
});

test("a heading or a finished game is no puzzle", () => {
  expect([puzzleOf("9/9/9/9/9/9/9/9/9/9 w"), puzzleOf("1R2k4/R8/9/9/9/9/9/9/9/3K5 b")]).toEqual([
    undefined,
    undefined,
  ]);
});

describe("the starter puzzles", () => {
  const mates = STARTER_PUZZLES.filter(({ goal }) => goal === "mate");

  test("are at least 100 different positions", () => {
    expect(new Set(STARTER_PUZZLES.map(({ id }) => id)).size).toBeGreaterThanOrEqual(100);
  });

  test("end in mate, or win a piece", () => {
    for (const puzzle of STARTER_PUZZLES) {
      const start = puzzlePosition(puzzle);
      const referee = new Referee(start, puzzle.solution);
      const enemies = (position = start) =>
        position.pieces.filter(
          ({ color, role }) => color !== start.turn && /chariot|horse|cannon/.test(role),
        );
      if (puzzle.goal === "mate") expect(referee.verdict()?.result).toBe(winFor(start.turn));
      else expect(enemies(referee.position).length).toBeLessThan(enemies().length);
    }
  });

  test("mate against every defence, by a plain search", () => {
    const short = mates.filter(({ solution }) => solution.length <= (fullRun ? 7 : 5));
    const escapes = short.filter((puzzle) => {
      const board = puzzlePosition(puzzle).toBoard();
      board.make(encodeMove(puzzle.solution[0]));
      return !isLost(board, (puzzle.solution.length - 1) / 2);
    });
    expect(short.length).toBeGreaterThan(40);
    expect(escapes).toEqual([]);
  });
});

describe("drills", () => {
  const DAY_MS = 86_400_000;
  const stored: Drill = fixture("drill-v1.json");

  test("come from the chosen side's mistakes, and are due at once", () => {
    const drills = drillsFromReview(fixture("review-v1.json"), 5000, "red");
    expect(drills.at(-1)).toMatchObject({
      mistake: "i1h1",
      puzzle: { fen: INITIAL_FEN, id: stored.puzzle.id },
    });
    expect([dueDrills(drills, 4999), dueDrills(drills, 5000)]).toEqual([[], drills]);
    expect(
      drillsFromReview(fixture("review-v1.json"), 0, "black").map(({ mistake }) => mistake),
    ).not.toContain("i1h1");
  });

  test("come back at growing intervals, and within the hour after a failure", () => {
    let drill = stored;
    let interval = DAY_MS;
    for (let round = 0; round < 4; round++) {
      const now = drill.schedule.dueMs;
      drill = JSON.parse(JSON.stringify(rescheduleDrill(drill, "solved", now)));
      expect(drill.schedule.dueMs - now).toBeGreaterThan(interval);
      interval = drill.schedule.dueMs - now;
    }
    const now = drill.schedule.dueMs;
    const [failed, hinted, solved] = (["failed", "hinted", "solved"] as const).map((outcome) =>
      rescheduleDrill(drill, outcome, now),
    );
    expect(dueDrills([solved, hinted, failed], now + DAY_MS / 24)).toEqual([failed]);
    expect(dueDrills([solved, hinted, failed], Infinity)).toEqual([failed, hinted, solved]);
  });

  test.each([0, 1, 5])(
    "solved with a hint move further off each time, also after %i failures",
    (failures) => {
      let [drill] = drillsFromReview(fixture("review-v1.json"), 0, "red");
      for (let i = 0; i < failures; i++) drill = rescheduleDrill(drill, "failed", drill.schedule.dueMs);
      let interval = DAY_MS / 2;
      for (let round = 0; round < 4; round++) {
        const now = drill.schedule.dueMs;
        drill = rescheduleDrill(drill, "hinted", now);
        expect(drill.schedule.dueMs - now).toBeGreaterThan(interval);
        interval = drill.schedule.dueMs - now;
      }
      expect(rescheduleDrill(drill, "failed", drill.schedule.dueMs).schedule.dueMs).toBe(
        drill.schedule.dueMs + 600_000,
      );
    },
  );

  test("survive a system clock that was set back", () => {
    expect(rescheduleDrill(stored, "solved", 0).schedule.dueMs).toBeGreaterThan(
      stored.schedule.lastReviewMs!,
    );
  });
});
