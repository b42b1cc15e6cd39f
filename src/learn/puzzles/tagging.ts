import { findMatePatterns } from "../../motifs/mates.ts";
import { findTactics, findThreat } from "../../motifs/tactics.ts";
import type { Position } from "../../rules/position.ts";
import type { Move, Role } from "../../rules/types.ts";
import { MATE_LENGTHS, type PuzzleTask, type Theme } from "./themes.ts";

/** Counting a chariot as two and a horse or cannon as one, neither side has more than this in an ending. */
const ENDING_FORCE = 3;
const FORCE: Partial<Record<Role, number>> = { chariot: 2, horse: 1, cannon: 1 };

function isEnding({ pieces }: Position): boolean {
  const force = { red: 0, black: 0 };
  for (const { color, role } of pieces) force[color] += FORCE[role] ?? 0;
  return Math.max(force.red, force.black) <= ENDING_FORCE && force.red + force.black < 2 * ENDING_FORCE;
}

function ideasOf(task: PuzzleTask, position: Position, solution: readonly Move[]): Theme[] {
  if (task === "material") return findTactics(position, solution).map(({ name }) => name);
  if (task === "defence") return findThreat(position) ? ["ignored-threat"] : [];
  const length = MATE_LENGTHS[Math.min(solution.length >> 1, MATE_LENGTHS.length - 1)];
  return [...findMatePatterns(position, solution).map(({ name }) => name), length];
}

/** A puzzle's task, then its ideas with the most telling first, and last whether it is an ending. */
export function findThemes(task: PuzzleTask, position: Position, solution: readonly Move[]): Theme[] {
  return [task, ...ideasOf(task, position, solution), ...(isEnding(position) ? (["ending"] as const) : [])];
}
