import type { Random } from "../../src/base/random.ts";
import { solveInMemory } from "../../src/endgame/in-memory.ts";
import { materialOn } from "../../src/endgame/material.ts";
import type { MoveTask } from "../../src/learn/lessons/types.ts";
import { Position } from "../../src/rules/position.ts";
import { findMates } from "./mates.ts";
import { scatterer, shortFen } from "./scatter.ts";

/** The pieces of each task, and the length of its mate. */
export const ENDING_RECIPES = {
  "chariot-endings": [
    ["K k a R", 1],
    ["K k a R", 2],
    ["K k a a R", 3],
    ["K k b b R", 3],
  ],
  "pawn-endings": [
    ["K k P:5-8", 1],
    ["K k P:5-8", 2],
    ["K k P:5-8", 3],
    ["K k a a P:6-8 P:6-8", 2],
  ],
  "horse-endings": [
    ["K k N:4-9", 1],
    ["K k N:4-9", 2],
    ["K k N:4-9", 3],
    ["K k a N:4-9 P:6-8", 2],
  ],
  "cannon-endings": [
    ["K k C:0-4 A:0-2", 1],
    ["K k C:0-4 A:0-2", 2],
    ["K k C:0-4 C:0-4", 2],
    ["K k a a C:0-6 A:0-2", 2],
  ],
} satisfies Record<string, [recipe: string, moves: number][]>;

export function findEndingTasks(id: keyof typeof ENDING_RECIPES, random: Random): MoveTask[] {
  return ENDING_RECIPES[id].flatMap(([recipe, moves]) => findMates(recipe, [moves], random));
}

const HOLDS = [
  "K:0-2 A:0-2 k p:1-3",
  "K:0-2 B:0-4 k p:1-3",
  "K:0-2 B:0-4 k n:1-5",
  "K:0-2 A:0-2 A:0-2 k n:1-5",
];
const TRIES = 20_000;

/** Drawn endings in which, by the tables, at most two of Red's moves hold and more lose. */
export function findHolds(random: Random): MoveTask[] {
  return HOLDS.flatMap((recipe): MoveTask[] => {
    const scatter = scatterer(recipe, random);
    const tables = solveInMemory(materialOn(scatter()));
    for (let tries = 0; tries < TRIES; tries++) {
      const position = Position.fromBoard(scatter());
      const moves = tables.moves(position);
      const [line, other, ...more] = moves.filter(({ result }) => result === "draw").map(({ move }) => move);
      if (!line || more.length > 0 || moves.length < (other ? 5 : 3)) continue;
      if (moves.some(({ move }) => position.pieceAt(move.slice(2)))) continue;
      return [{ goal: "choose", say: "hold", fen: shortFen(position), line, others: other }];
    }
    return [];
  });
}
