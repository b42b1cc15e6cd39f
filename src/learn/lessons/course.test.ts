import { describe, expect, test } from "vitest";
import { solveInMemory } from "../../endgame/in-memory.ts";
import { materialOn } from "../../endgame/material.ts";
import { findMate } from "../../mate/find.ts";
import { findMatePatterns } from "../../motifs/mates.ts";
import { findTactics } from "../../motifs/tactics.ts";
import { FACTS, MATE_PATTERNS, TACTICS } from "../../motifs/types.ts";
import { parseFen } from "../../notation/fen.ts";
import { encodeMove } from "../../rules/codes.ts";
import { findSetupProblems, Position, Referee } from "../../rules/index.ts";
import { legalMoves } from "../../rules/moves.ts";
import { CHAPTERS, LESSON_IDS, lessonFor } from "./catalogue.ts";
import { TASKS } from "./course.ts";
import { bestOf, leadAfter } from "./lookahead.ts";
import { markMove, modelMove, refereeOf, rightLines } from "./marking.ts";
import { Tour } from "./tour.ts";
import { listed, type MoveTask } from "./types.ts";
import { COURSE_TEXTS, lessonTitle, promptOf } from "./wording.ts";

const ALL = LESSON_IDS.flatMap((id) =>
  TASKS[id].map((task, index) => ({ id, task, name: `${id} ${index + 1}` })),
);
const withGoal = (...goals: string[]) => ALL.filter(({ task }) => goals.includes(task.goal));
const firstMoves = (task) => [...new Set(rightLines(task).map(([move]) => move))].sort();

test("the course is whole, and every motif leads to a lesson", () => {
  expect(new Set(LESSON_IDS).size).toBe(LESSON_IDS.length);
  expect(LESSON_IDS.length).toBeGreaterThanOrEqual(40);
  expect(ALL.length).toBeGreaterThanOrEqual(200);
  expect(LESSON_IDS.filter((id) => TASKS[id].length < 3)).toEqual([]);
  for (const name of [...TACTICS, ...MATE_PATTERNS]) expect(lessonFor(name)).toBe(name);
  for (const name of FACTS) expect(LESSON_IDS).toContain(lessonFor(name));
  expect(["constructor", "", null].map(lessonFor)).toEqual([undefined, undefined, undefined]);
});

test.each(Object.keys(COURSE_TEXTS))("every lesson and task has words of its own in %s", async (language) => {
  const { text } = await COURSE_TEXTS[language]();
  const titles = LESSON_IDS.map((id) => lessonTitle(id, text, language as "en"));
  const words = [
    ...titles,
    ...LESSON_IDS.map((id) => text.ideas[id]),
    ...ALL.map(({ task }) => text.prompts[promptOf(task)]),
  ];
  expect(new Set(titles).size).toBe(titles.length);
  for (const each of words) expect(each).toMatch(language.startsWith("zh") ? /^[^a-z]+$/i : /^\P{sc=Han}+$/u);
});

/** The position of a tour, with the generals that it lacks put where they do not interfere. */
function withGenerals({ pieces }: Tour, move: string) {
  const has = pieces.some(({ role }) => role === "general");
  const free = (square) => !move.includes(square) && pieces.every((piece) => piece.square !== square);
  return ["d0", "e0", "f0", "d1", "f1"].filter(free).flatMap((red) =>
    ["d9", "e9", "f9", "d7", "f7"].filter(free).flatMap((black) => {
      const generals = [
        { color: "black", role: "general", square: black },
        ...(has ? [] : [{ color: "red", role: "general", square: red }]),
      ];
      const setup = { pieces: [...pieces, ...generals], turn: "red" } as never;
      return findSetupProblems(setup).length === 0 ? Position.fromSetup(setup) : [];
    }),
  );
}

test.each(withGoal("tour"))("$name: the stars can be collected by legal moves", ({ task }) => {
  let tour = Tour.of(task as never);
  const way = tour.shortest()!;
  expect(way.length).toBeGreaterThan(0);
  for (const move of way) {
    expect(
      withGenerals(tour, move).some((position) => position.isLegal(move)),
      move,
    ).toBe(true);
    tour = tour.play(move);
  }
  expect(tour.stars).toEqual([]);
});

test("a tour says why a move is refused, and knows when a star is out of reach", () => {
  const horse = Tour.of(TASKS.horse[3] as never);
  expect(horse.moves()).not.toContain("e4f6");
  expect(horse.whyNot("e4f6")).toMatchObject({ reason: "horse-leg", squares: ["e5"] });
  expect(horse.whyNot("e5e6")).toBeUndefined();
  expect(
    Tour.of(TASKS.pawn[2] as never)
      .play("g4g5")
      .play("g5g6")
      .shortest(),
  ).toBeUndefined();
});

test("the points of the first lesson are what their words say", () => {
  const [general, palace, bank, chariots] = TASKS.board.map((task) =>
    listed((task as { points?: string }).points),
  );
  const red = (role) =>
    Position.initial().pieces.filter((piece) => piece.color === "red" && piece.role === role);
  expect([general, chariots]).toEqual(
    ["general", "chariot"].map((role) => red(role).map(({ square }) => square)),
  );
  expect(new Set(palace.filter((point) => /[d-f][7-9]/.test(point))).size).toBe(9);
  expect(new Set(bank.filter((point) => point[1] === "4")).size).toBe(9);
});

test("the repetitions end as their lessons say, under both rule books", () => {
  const verdicts = withGoal("ruling").map(({ task }) => refereeOf(task).verdict()!);
  expect(verdicts.map(({ result, reason }) => `${result} ${reason}`)).toEqual([
    "0-1 perpetual-check",
    "1-0 perpetual-check",
    "1/2-1/2 repetition",
    "0-1 perpetual-chase",
    "1-0 perpetual-chase",
    "1/2-1/2 repetition",
    "1/2-1/2 repetition",
  ]);
  expect(verdicts.filter(({ otherwise }) => otherwise)).toEqual([]);
});

const PLAYED = ALL.filter(({ task }) => "line" in task) as { id: string; name: string; task: MoveTask }[];

test.each(PLAYED)("$name: the model answer passes, and every answer that passes is sound", ({ id, task }) => {
  const line = listed(task.line);
  const start = refereeOf(task);
  const { position } = start;
  expect([position.turn, start.verdict()]).toEqual(["red", undefined]);
  expect(modelMove(task, [])).toBe(line[0]);
  const lines = rightLines(task);
  expect(lines).toContainEqual(line);
  const keys = [...new Set(lines.map(([move]) => move))].sort();
  const moves = position.legalMoves();
  expect(position.inCheck).toBe(task.goal === "escape");
  // A task that nothing can fail teaches nothing, unless the rules themselves refuse the wrong moves.
  if (!["escape", "open-file"].some((name) => name === task.goal || name === id))
    expect(keys.length).toBeLessThan(moves.length);

  if (task.goal === "check") expect(keys).toEqual(moves.filter((move) => position.play(move).inCheck).sort());
  if (task.goal === "choose") expect(keys).toEqual([task.line, ...listed(task.others)].sort());
  if (task.goal === "vary")
    expect(moves.some((move) => start.verdictAfter(move)?.result === "0-1")).toBe(true);
  if (task.goal === "win") {
    const board = position.toBoard();
    const most = leadAfter(board, bestOf(board, legalMoves(board), line.length + 1), line.length + 1);
    expect(leadAfter(board, encodeMove(line[0]), line.length + 1)).toBe(most);
  }
  if (task.goal === "mate") {
    const proof = findMate(position, { maxMoves: (line.length + 1) / 2, effort: "thorough", nodes: 2e6 });
    expect([proof.mateIn, proof.allKeysKnown]).toEqual([(line.length + 1) / 2, true]);
    expect(keys).toEqual([proof.line[0], ...proof.otherKeys].sort());
    for (const each of lines) expect(refereeOf(task, each).verdict()?.result).toBe("1-0");
  }
  if ((CHAPTERS.mates as readonly string[]).includes(id)) {
    expect(findMatePatterns(position, line).map(({ name }) => name)).toContain(id);
  }
  if ((CHAPTERS.tactics as readonly string[]).includes(id)) {
    for (const each of lines) {
      const found = findTactics(parseFen(task.fen), [...listed(task.before), ...each], "red");
      expect(found.map(({ name }) => name)).toContain(id);
    }
  }
});

test.each(TASKS["drawn-ending"])("$fen: the moves that pass are those that the tables call drawn", (task) => {
  const position = parseFen(task.fen);
  const moves = solveInMemory(materialOn(position.toBoard())).moves(position);
  expect(firstMoves(task)).toEqual(
    moves
      .filter(({ result }) => result === "draw")
      .map(({ move }) => move)
      .sort(),
  );
});

describe("marking", () => {
  test("another mate is as good as the model, at the first move or the last", () => {
    const task = { goal: "mate", fen: "4k4/9/9/9/9/9/R8/1R7/8p/3K5 w", line: "a3a8 i1h1 b2b9" } as const;
    const mark = markMove(task, [], "b2b8");
    expect(mark).toEqual({ right: true, reply: expect.any(String) });
    const played = ["b2b8", mark.reply!];
    const last = modelMove(task, played);
    expect(markMove(task, played, last)).toEqual({ right: true });
    expect(new Referee(parseFen(task.fen), [...played, last]).verdict()?.result).toBe("1-0");
    expect(markMove(task, [], "d0d1")).toMatchObject({ right: false, fault: "no-mate" });
  });

  test("an equal capture passes, a lesser one does not, and a loss is shown by its reply", () => {
    const fen = "3aka3/9/4b4/9/4p4/1n2R2c1/9/4B4/9/3AKA3 w";
    expect(firstMoves({ goal: "win", fen, line: "e4b4" })).toEqual(["e4b4", "e4h4"]);
    expect(markMove({ goal: "win", fen, line: "e4b4" }, [], "e4e5")).toEqual({
      right: false,
      fault: "wins-less",
    });
    expect(markMove(TASKS["piece-values"][4] as never, [], "f4b4")).toEqual({
      right: false,
      fault: "loses",
      reply: "b8b4",
    });
  });

  test("the move that completes a perpetual is refused, and so is one that allows mate", () => {
    expect(markMove(TASKS["perpetual-check"][3] as never, [], "a8a9")).toEqual({
      right: false,
      fault: "forfeits",
    });
    expect(markMove(TASKS.guards[3] as never, [], "i3i4")).toEqual({
      right: false,
      fault: "loses",
      reply: "b7b0",
    });
  });
});
