// What a record is to a teacher: a whole game, a position to solve, or a mere heading.
import { formatFen, INITIAL_FEN, parseFen, parseSetup } from "../notation/fen.ts";
import { Referee } from "../rules/referee.ts";
import { findSetupProblems } from "../rules/setup.ts";
import { type PlacedPiece, winFor } from "../rules/types.ts";
import type { GameRecord } from "./record.ts";

const nameOf = ({ color, role, square }: PlacedPiece): string => color + role + square;
const HOMES = new Set(parseSetup(INITIAL_FEN).pieces.map(nameOf));
/** The largest odds, of nine pieces, leave this many. */
const FEWEST_AT_ODDS = 23;

/** Libraries name a chapter with a record whose board is empty. */
export function isHeading({ fen }: GameRecord): boolean {
  return parseSetup(fen).pieces.length === 0;
}

/** Whether a record starts from the opening array, with or without odds. */
export function isWholeGame({ fen }: GameRecord): boolean {
  const setup = parseSetup(fen);
  return (
    setup.pieces.length >= FEWEST_AT_ODDS &&
    setup.pieces.every((piece) => HOMES.has(nameOf(piece))) &&
    findSetupProblems(setup).length === 0
  );
}

/** A whole game from just before the winner's last move, or if nobody won, before the last move. */
export function endingOf({ tags, fen, moves }: GameRecord): GameRecord {
  const positionAt = (ply: number): Referee["position"] =>
    new Referee(
      parseFen(fen),
      moves.slice(0, ply).map(({ move }) => move),
    ).position;
  const loserMovedLast = tags.Result === winFor(positionAt(moves.length).turn);
  const ply = Math.max(0, moves.length - (loserMovedLast ? 2 : 1));
  return { tags, fen: formatFen(positionAt(ply)), moves: moves.slice(ply) };
}
