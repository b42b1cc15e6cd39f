import { drawWeighted, type Random } from "../base/random.ts";
import type { Book } from "../openings/book.ts";
import { playChecked } from "../rules/illegal.ts";
import { Position } from "../rules/position.ts";
import { findSetupProblems } from "../rules/setup.ts";
import type { Move } from "../rules/types.ts";

export interface Line {
  readonly start: Position;
  readonly moves: readonly Move[];
}

/** The shares of games that start early in a line, and from a position with pieces taken off at random. */
const EARLY_SHARE = 0.7;
const EARLY_PLIES = 30;
const THINNED_SHARE = 0.07;

/** A walk through the book that gives rare moves a fair chance. */
export function bookLine(book: Book, random: Random): Line {
  const moves: Move[] = [];
  let position = Position.initial();
  for (
    let known = book.moves(position);
    known.length > 0 && moves.length < 60;
    known = book.moves(position)
  ) {
    const { move } = drawWeighted(
      known,
      known.map(({ games }) => Math.sqrt(games)),
      random,
    );
    moves.push(move);
    position = position.play(move);
  }
  return { start: Position.initial(), moves };
}

/** Makes endgames and uneven material, which masters resign or agree drawn before they arise. */
function thinned(position: Position, random: Random): Position {
  const kept = 0.3 + 0.6 * random();
  const pieces = position.pieces.filter(({ role }) => role === "general" || random() < kept);
  const setup = { pieces, turn: position.turn };
  return findSetupProblems(setup).length === 0 ? Position.fromSetup(setup) : position;
}

/** A position from somewhere along a line, for a self-play game to start from. */
export function drawOpening(line: Line, random: Random): Position {
  const kind = random();
  const longest = kind < EARLY_SHARE ? Math.min(EARLY_PLIES, line.moves.length) : line.moves.length;
  // The square root leans towards later plies, where lines have grown apart.
  const plies = Math.round(longest * Math.sqrt(random()));
  const board = line.start.toBoard();
  for (const move of line.moves.slice(0, plies)) playChecked(board, move);
  const position = Position.fromBoard(board);
  return kind > 1 - THINNED_SHARE ? thinned(position, random) : position;
}
