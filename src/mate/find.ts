import { InputError } from "../base/errors.ts";
import type { Position } from "../rules/position.ts";
import { Solver } from "./solver.ts";
import { MAX_MATE, type MateOptions, type MateResult } from "./types.ts";

const DEFAULT_TIME_MS = 10_000;

/**
 * Looks for the shortest forced mate by the side to move, and says how much it has proved. It blocks the
 * calling thread. Throws an `InputError` for a limit that is out of range.
 */
export function findMate(position: Position, options: MateOptions = {}): MateResult {
  const {
    maxMoves = MAX_MATE,
    nodes = Infinity,
    timeMs = nodes === Infinity ? DEFAULT_TIME_MS : Infinity,
  } = options;
  if (!Number.isInteger(maxMoves) || maxMoves < 1 || maxMoves > MAX_MATE) {
    throw new InputError(
      "mate.limit",
      `maxMoves must be a whole number from 1 to ${MAX_MATE}, not ${maxMoves}`,
    );
  }
  if (!(timeMs > 0 && nodes > 0)) throw new InputError("mate.limit", "timeMs and nodes must be above 0");
  return new Solver(position, { ...options, maxMoves, nodes, timeMs }).solve();
}
