import { createPuzzle } from "./puzzles.ts";
import { STARTER_LINES } from "./starter-lines.ts";
import type { Puzzle } from "./types.ts";

/** Mates and combinations from games between the engine's levels, the easiest first. */
export const STARTER_PUZZLES: readonly Puzzle[] = STARTER_LINES.map((line) => {
  const [fen, goal, solution] = line.split(";");
  return createPuzzle({
    fen,
    moves: [],
    solution: solution.split(" "),
    goal: goal === "mate" ? goal : "material",
  });
});
