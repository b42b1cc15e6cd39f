import { InputError } from "../base/errors.ts";
import { INITIAL_FEN, parseFen } from "../notation/fen.ts";
import type { Board } from "../rules/board.ts";
import { decodeMove } from "../rules/codes.ts";
import { playChecked } from "../rules/illegal.ts";
import { legalMoves } from "../rules/moves.ts";
import { completeRules } from "../rules/rule-set.ts";
import { MAX_LEVEL, MIN_LEVEL, type SearchRequest } from "./types.ts";

function checkLimits(request: SearchRequest): void {
  const { depth, nodes, moveTimeMs, mateIn, multiPv, clock, level = MAX_LEVEL } = request;
  if (!Number.isInteger(level) || level < MIN_LEVEL || level > MAX_LEVEL) {
    throw new InputError(
      "search.level",
      `the level must be a whole number from 1 to ${MAX_LEVEL}, not ${level}`,
    );
  }
  for (const [name, value] of Object.entries({ depth, nodes, moveTimeMs, mateIn, multiPv, ...clock })) {
    if (value !== undefined && (typeof value !== "number" || Number.isNaN(value))) {
      throw new InputError("search.limit", `${name} must be a number, not ${value}`);
    }
  }
  completeRules(request.rules);
}

/** Sets up a request's game and returns the moves that it allows. Throws an `InputError` if it is faulty. */
export function loadRequest(board: Board, request: SearchRequest): number[] {
  checkLimits(request);
  parseFen(request.fen ?? INITIAL_FEN).toBoard(board);
  for (const move of request.moves ?? []) playChecked(board, move);
  const { searchMoves, bannedMoves } = request;
  return legalMoves(board).filter((code) => {
    const move = decodeMove(code);
    return (!searchMoves?.length || searchMoves.includes(move)) && !bannedMoves?.includes(move);
  });
}
