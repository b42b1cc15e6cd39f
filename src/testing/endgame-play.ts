import type { Tablebase } from "../endgame/tablebase.ts";
import type { SearchRequest, SearchResult } from "../engine/types.ts";
import { formatFen } from "../notation/fen.ts";
import type { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";

/** Plays an engine, which has the move, against the tables' longest defence until the referee ends the game. */
export function playAgainstTables(
  search: (request: SearchRequest) => SearchResult,
  tables: Tablebase,
  start: Position,
  limits: SearchRequest = { nodes: 2000 },
): Referee {
  const referee = new Referee(start, [], limits.rules);
  while (!referee.verdict()) {
    const { position, moves } = referee;
    const move =
      position.turn === start.turn
        ? search({ ...limits, fen: formatFen(start), moves }).move
        : tables.moves(position)[0].move;
    referee.play(move ?? "");
  }
  return referee;
}
