import { checkChoice } from "../base/errors.ts";
import type { Clause } from "../base/particulars.ts";
import { say } from "../base/particulars.ts";
import type { Board } from "../rules/board.ts";
import { COLORS, decodeMove, encodeMove, ROLES } from "../rules/codes.ts";
import { playChecked, whyIllegal } from "../rules/illegal.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import { inDialect, likelyDialects } from "./dialect.ts";
import {
  type Dialect,
  isRelative,
  type MoveName,
  NOTATIONS,
  type Notation,
  type RankBase,
  UNSAID,
} from "./move-name.ts";
import { ParseError, unreadable } from "./parse-error.ts";
import { attempts, customary, readings } from "./resolve.ts";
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

function readOne(board: Board, text: string, base: RankBase | undefined, dialect: Dialect): number {
  const name = inDialect(scanMove(text), dialect);
  const shown = text.length > 30 ? `${text.slice(0, 30)}…` : text.trim();
  if (!name) throw unreadable(say("unreadable-move/typed", { move: shown }));
  const rankBase = base ?? (isRelative(name) ? 0 : (name.rankBase ?? 0));
  const moves = readings(board, name, rankBase);
  const move = moves.length === 1 ? moves[0] : customary(board, name, moves);
  if (move !== undefined) return move;
  if (moves.length === 0) {
    throw unreadable(say("illegal-move", { move: shown, cause: whyUnreadable(board, name, rankBase) }));
  }
  const choices = moves.map((move) => nameMove(board, move, isRelative(name) ? name.style : "iccs"));
  throw unreadable(say("ambiguous-move/choices", { move: shown, choices }));
}

/** The dialects to try. Moves that are valid in the caller's own notation are never read in another. */
function dialectsOf(texts: readonly string[], notation?: Notation): Dialect[] {
  const own = notation === "wxf" || notation === "vietnamese" ? notation : undefined;
  const likely = likelyDialects(texts.map(scanMove), own ?? "wxf");
  if (likely.length === 0) return ["wxf"];
  return likely[0] === own
    ? likely.filter((each) => (each === "vietnamese") === (own === "vietnamese"))
    : likely;
}

/**
 * Reads a move in Chinese, WXF, Vietnamese, ICCS or algebraic notation, or as two points ("h2 e2"). Ranks count
 * from 0 unless one is 10. A text such as `P5.4`, which is both WXF and Vietnamese, is read in `notation`, or
 * else as WXF if that is legal. Throws a `ParseError`: `unreadable-move`, `illegal-move` or `ambiguous-move`.
 */
export function parseMove(position: Position, text: string, notation?: Notation): Move {
  const board = position.toBoard();
  const dialects = dialectsOf([text], notation);
  const legal = dialects.find((dialect) => {
    const name = inDialect(scanMove(text), dialect);
    return name && readings(board, name).length > 0;
  });
  return decodeMove(readOne(board, text, undefined, legal ?? dialects[0]));
}

/** As much of a line as can be read, and the fault that ended it early. */
export interface ReadLine {
  moves: Move[];
  fault?: ParseError;
}

function readLineFrom(
  position: Position,
  texts: readonly string[],
  base: RankBase,
  dialect: Dialect,
): ReadLine {
  const board = position.toBoard();
  const moves: Move[] = [];
  for (const text of texts) {
    try {
      const move = readOne(board, text, base, dialect);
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
 * and more of it is legal that way. Likewise the whole line decides between WXF and Vietnamese.
 */
export function readLine(position: Position, texts: readonly string[], notation?: Notation): ReadLine {
  const names = texts
    .flatMap((text) => scanMove(text) ?? [])
    .flatMap((name) => (isRelative(name) ? [] : name));
  const proved = names.find((name) => name.rankBase !== undefined)?.rankBase;
  const open = proved === undefined && names.some((name) => name.style === "algebraic");
  const bases: RankBase[] = open ? [0, 1] : [proved ?? 0];
  return dialectsOf(texts, notation)
    .flatMap((dialect) => bases.map((base) => readLineFrom(position, texts, base, dialect)))
    .reduce((best, line) => (line.moves.length > best.moves.length ? line : best));
}

/** Reads moves that follow one another, in any notations. Throws as `parseMove` does, naming the move. */
export function parseMoves(position: Position, texts: readonly string[], notation?: Notation): Move[] {
  const { moves, fault } = readLine(position, texts, notation);
  if (fault) throw fault;
  return moves;
}
