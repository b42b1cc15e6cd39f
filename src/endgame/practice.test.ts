import { describe, expect, test } from "vitest";
import { parseFen } from "../notation/fen.ts";
import { STUDIES } from "../web/screens/endgames/catalogue.ts";
import { solveInMemory } from "./in-memory.ts";
import { materialOn } from "./material.ts";
import { Exercise } from "./practice.ts";

function exerciseFor(fen) {
  const start = parseFen(fen);
  return new Exercise(start, solveInMemory(materialOn(start.toBoard())));
}

describe("the app's studies", () => {
  test("number at least 20, each with an id of its own", () => {
    expect(new Set(STUDIES.map(({ id }) => id)).size).toBe(STUDIES.length);
    expect(STUDIES.length).toBeGreaterThanOrEqual(20);
  });

  test.each(STUDIES)("$id has its stated result, and is passed by following the hints", ({ fen, group }) => {
    const exercise = exerciseFor(fen);
    expect([exercise.student, exercise.target.result]).toEqual(
      group === "hold" ? ["black", "draw"] : ["red", "win"],
    );
    const moves = [];
    while (exercise.standing(moves).state === "playing") {
      moves.push(moves.length % 2 === 0 ? exercise.hint(moves) : exercise.reply(moves));
    }
    expect(exercise.standing(moves).state).toBe("passed");
    if (group !== "hold") expect(moves).toHaveLength(2 * exercise.target.mateIn - 1);
  });
});

test("a pawn that goes to the last rank throws the win away at once", () => {
  const standing = exerciseFor("4k4/2P6/9/9/9/9/9/9/9/3K5 w").standing(["c8c9"]);
  expect(standing).toMatchObject({ state: "spoiled", outcome: { result: "draw" }, better: ["c8d8"] });
});

test("a slower win is no failure, and its cost is given", () => {
  const exercise = exerciseFor("3k5/9/4P4/9/9/9/9/9/9/4K4 w");
  expect(exercise.standing(["e7e8"])).toMatchObject({ state: "passed", verdict: { reason: "stalemate" } });
  expect(exercise.standing(["e0e1"])).toMatchObject({ state: "playing", slower: expect.any(Number) });
  expect(exercise.standing(["e0e1"]).slower).toBe(exercise.standing(["e0e1"]).outcome.mateIn);
});

test("a won ending is failed when the no-capture limit runs out", () => {
  const standing = exerciseFor("4k4/9/9/9/9/9/9/9/9/1N1K5 w - - 119 80").standing(["b0c2"]);
  expect(standing).toMatchObject({ state: "failed", verdict: { reason: "no-capture-limit" } });
});
