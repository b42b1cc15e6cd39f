import type { Particulars } from "../base/particulars.ts";
import { say } from "../base/particulars.ts";
import { Board, FIRST_SLOT } from "./board.ts";
import { COLORS, decodeSquare, encodePiece, encodeSquare, kindOf, ROLES, sideOf } from "./codes.ts";
import { canStand } from "./geometry.ts";
import { checkers } from "./moves.ts";
import type { Color, Role, Setup, Square } from "./types.ts";

export interface SetupProblem {
  readonly code:
    | "setup.malformed"
    | "setup.missing-general"
    | "setup.too-many"
    | "setup.impossible-point"
    | "setup.generals-face"
    | "setup.opponent-in-check";
  readonly message: string;
  readonly particulars?: Particulars;
  readonly color?: Color;
  readonly role?: Role;
  readonly squares: readonly Square[];
}

const MAX_COUNTER = 1_000_000;
const scratch = new Board();

function malformations({ pieces, turn, quietPlies = 0, moveNumber = 1 }: Setup): string[] {
  const messages: string[] = [];
  const taken = new Set<Square>();
  for (const { color, role, square } of pieces) {
    if (!COLORS.includes(color) || !ROLES.includes(role)) messages.push(`"${color} ${role}" is not a piece`);
    else if (encodeSquare(square) === 0) messages.push(`"${square}" is not a point of the board`);
    else if (taken.has(square)) messages.push(`two pieces stand on ${square}`);
    taken.add(square);
  }
  if (!COLORS.includes(turn)) messages.push(`"${turn}" is not a side`);
  for (const counter of [quietPlies, moveNumber]) {
    if (!Number.isInteger(counter) || counter < 0 || counter > MAX_COUNTER) {
      messages.push(`the move counter ${counter} is not a whole number from 0 to ${MAX_COUNTER}`);
    }
  }
  return messages;
}

/** Sets up a board without checking the position. Pieces beyond a side's full set are left off. */
export function loadSetup(board: Board, setup: Setup): Board {
  board.clear();
  for (const piece of setup.pieces) board.put(encodePiece(piece), encodeSquare(piece.square));
  board.begin(COLORS.indexOf(setup.turn), setup.quietPlies);
  return board;
}

/** Everything that keeps a setup from being a position that can be played. */
export function findSetupProblems(setup: Setup): SetupProblem[] {
  const problems = malformations(setup).map(
    (message): SetupProblem => ({ code: "setup.malformed", message, squares: [] }),
  );
  if (problems.length > 0) return problems;
  for (const color of COLORS) {
    for (const [kind, role] of ROLES.entries()) {
      const squares = setup.pieces.filter((p) => p.color === color && p.role === role).map((p) => p.square);
      const most = FIRST_SLOT[kind + 1] - FIRST_SLOT[kind];
      if (squares.length > most) {
        problems.push({
          ...say("setup.too-many", { color, role, count: squares.length, most }),
          color,
          role,
          squares,
        });
      } else if (role === "general" && squares.length === 0) {
        problems.push({ ...say("setup.missing-general", { color }), color, role, squares });
      }
    }
  }
  for (const { color, role, square } of setup.pieces) {
    const piece = encodePiece({ color, role });
    if (canStand(sideOf(piece), kindOf(piece), encodeSquare(square))) continue;
    const place = { color, role, squares: [square] };
    problems.push({ ...say("setup.impossible-point", place), ...place });
  }
  if (problems.length > 0) return problems;

  const board = loadSetup(scratch, setup);
  const waiting = board.side ^ 1;
  if (!board.isAttacked(waiting)) return [];
  const squares = checkers(board, waiting).map(decodeSquare);
  if (squares.length === 0) {
    const generals = [board.points[0], board.points[16]].map(decodeSquare);
    return [{ ...say("setup.generals-face", { squares: generals }), squares: generals }];
  }
  const color = COLORS[waiting];
  return [{ ...say("setup.opponent-in-check", { color, squares, turn: setup.turn }), color, squares }];
}
