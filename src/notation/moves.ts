import { checkChoice } from "../base/errors.ts";
import type { Clause } from "../base/particulars.ts";
import { say } from "../base/particulars.ts";
import type { Board } from "../rules/board.ts";
import { COLORS, decodeMove, encodeMove, ROLES } from "../rules/codes.ts";
import { playChecked, whyIllegal } from "../rules/illegal.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import { isRelative, type MoveName, NOTATIONS, type Notation, type RankBase, UNSAID } from "./move-name.ts";
import { ParseError, unreadable } from "./parse-error.ts";
import { attempts, readings } from "./resolve.ts";
import { scanMove } from "./scan.ts";
import { nameMove } from "./write.ts";

/** The names of a line of moves. Throws an `InputError` if one is illegal. */
export function formatMoves(position: Position, moves: readonly Move[], notation: Notation): string[] {
  checkChoice("notation", notation, NOTATIONS);
  const board = position.toBoard();
  return moves.map((move) => {
    playChecked(board, move);
    board.unmake();
    const name = nameMove(board, encodeMove(move), notation);
    board.make(encodeMove(move));
    return name;
  });
}

/** The name of a move, such as 炮二平五 for "h2e2". Throws an `InputError` if it is illegal. */
export function formatMove(position: Position, move: Move, notation: Notation): string {
  return formatMoves(position, [move], notation)[0];
}

/** Why a name has no legal reading, as a clause. */
export function whyUnreadable(board: Board, name: MoveName, base: RankBase = 0): Clause {
  const causes = attempts(board, name, base).flatMap((move) => whyIllegal(board, decodeMove(move)) ?? []);
  const cause = causes.find(({ reason }) => reason !== "wrong-shape") ?? causes[0];
  if (cause) return cause;
  if (name.kind === UNSAID) return say("why/no-point");
  const piece = { color: COLORS[board.side], role: ROLES[name.kind] };
  if (!isRelative(name)) return say("why/out-of-reach", piece);
  // A move to the piece's own file always stays on the board, so this finds whether there is such a piece.
  if (attempts(board, { ...name, action: 0 }).length > 0) return say("why/off-board", piece);
  return name.place === UNSAID
    ? say("why/not-on-file", { ...piece, file: name.file })
    : say("why/not-in-place", piece);
}

function readOne(board: Board, text: string, base: RankBase | undefined): number {
  const name = scanMove(text);
  const shown = text.length > 30 ? `${text.slice(0, 30)}…` : text.trim();
  if (!name) throw unreadable(say("unreadable-move/typed", { move: shown }));
  const rankBase = base ?? (isRelative(name) ? 0 : (name.rankBase ?? 0));
  const moves = readings(board, name, rankBase);
  if (moves.length === 1) return moves[0];
  if (moves.length === 0) {
    throw unreadable(say("illegal-move", { move: shown, cause: whyUnreadable(board, name, rankBase) }));
  }
  const choices = moves.map((move) => nameMove(board, move, isRelative(name) ? name.style : "iccs"));
  throw unreadable(say("ambiguous-move/choices", { move: shown, choices }));
}

/**
 * Reads a move in Chinese, WXF, ICCS or algebraic notation, or as two points ("h2 e2"). Ranks count from 0
 * unless one is 10. Throws a `ParseError`: `unreadable-move`, `illegal-move` or `ambiguous-move`.
 */
export function parseMove(position: Position, text: string): Move {
  return decodeMove(readOne(position.toBoard(), text, undefined));
}

/** As much of a line as can be read, and the fault that ended it early. */
export interface ReadLine {
  moves: Move[];
  fault?: ParseError;
}

function readLineFrom(position: Position, texts: readonly string[], base: RankBase): ReadLine {
  const board = position.toBoard();
  const moves: Move[] = [];
  for (const text of texts) {
    try {
      const move = readOne(board, text, base);
      board.make(move);
      moves.push(decodeMove(move));
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      return { moves, fault: unreadable(say("with/move", { number: moves.length + 1, cause: error })) };
    }
  }
  return { moves };
}

/**
 * Reads moves that follow one another. Ranks count from 1 if one of them is 10, or if the line is algebraic
 * and more of it is legal that way.
 */
export function readLine(position: Position, texts: readonly string[]): ReadLine {
  const names = texts
    .flatMap((text) => scanMove(text) ?? [])
    .flatMap((name) => (isRelative(name) ? [] : name));
  const proved = names.find((name) => name.rankBase !== undefined)?.rankBase;
  const line = readLineFrom(position, texts, proved ?? 0);
  if (!line.fault || proved !== undefined || !names.some((name) => name.style === "algebraic")) return line;
  const other = readLineFrom(position, texts, 1);
  return other.moves.length > line.moves.length ? other : line;
}

/** Reads moves that follow one another, in any notations. Throws as `parseMove` does, naming the move. */
export function parseMoves(position: Position, texts: readonly string[]): Move[] {
  const { moves, fault } = readLine(position, texts);
  if (fault) throw fault;
  return moves;
}
