import type { Board } from "../rules/board.ts";
import { type Evaluate, labSearch, type Switches, TECHNIQUES, type Technique } from "./search.ts";

/** The switches with just these techniques on. */
export function switchesFor(techniques: readonly Technique[]): Switches {
  return Object.fromEntries(TECHNIQUES.map((name) => [name, techniques.includes(name)])) as Switches;
}

/** The nodes that a search visits with the first `rung` techniques on. Rung 0 is plain minimax. */
export function nodesAtRung(board: Board, depth: number, rung: number, evaluate: Evaluate): number {
  // Minimax visits the same nodes whatever they are worth, so it is spared the evaluation.
  return labSearch(board, depth, switchesFor(TECHNIQUES.slice(0, rung)), rung === 0 ? () => 0 : evaluate)
    .nodes;
}
