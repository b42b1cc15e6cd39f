import { InputError } from "../base/errors.ts";
import { Board } from "./board.ts";
import {
  COLORS,
  decodeMove,
  decodePiece,
  decodeSquare,
  encodeMove,
  encodeSquare,
  flipPoint,
  mirrorPoint,
  POINTS,
} from "./codes.ts";
import { type Illegality, playChecked, whyIllegal } from "./illegal.ts";
import { isPlayable, legalMoves } from "./moves.ts";
import { findSetupProblems, loadSetup } from "./setup.ts";
import {
  type Color,
  type Move,
  opposite,
  type Piece,
  type PlacedPiece,
  type Role,
  type Setup,
  type Square,
} from "./types.ts";

const scratch = new Board();

function initialPieces(): PlacedPiece[] {
  const wing: Role[] = ["chariot", "horse", "elephant", "advisor"];
  const backRank: Role[] = [...wing, "general", ...wing.toReversed()];
  return COLORS.flatMap((color) => {
    const place = (role: Role, file: number, rank: number): PlacedPiece => {
      return { color, role, square: "abcdefghi"[file] + (color === "red" ? rank : 9 - rank) };
    };
    return [
      ...backRank.map((role, file) => place(role, file, 0)),
      ...[1, 7].map((file) => place("cannon", file, 2)),
      ...[0, 2, 4, 6, 8].map((file) => place("pawn", file, 3)),
    ];
  });
}

/** A legal position. It is immutable and has no history: `Referee` rules on repetitions. */
export class Position implements Setup {
  readonly turn: Color;
  /** Plies since the last capture. */
  readonly quietPlies: number;
  /** The number of the next move, from 1. */
  readonly moveNumber: number;
  /** Whether the side to move is in check. */
  readonly inCheck: boolean;
  /** The piece code on each of `POINTS`. */
  private readonly codes = new Uint8Array(90);

  private constructor(board: Board, moveNumber: number) {
    for (let i = 0; i < 90; i++) this.codes[i] = board.squares[POINTS[i]];
    this.turn = COLORS[board.side];
    this.quietPlies = board.quietPlies();
    this.moveNumber = moveNumber;
    this.inCheck = board.inCheck();
  }

  static initial(): Position {
    return new Position(loadSetup(scratch, { pieces: initialPieces(), turn: "red" }), 1);
  }

  /** Throws an `InputError` that names the first of `findSetupProblems`, if there is any. */
  static fromSetup(setup: Setup): Position {
    const [problem] = findSetupProblems(setup);
    if (problem) throw new InputError(problem.code, problem.message, problem.particulars);
    return new Position(loadSetup(scratch, setup), Math.max(1, setup.moveNumber ?? 1));
  }

  /** @internal The position on a board that holds a legal one. */
  static fromBoard(board: Board, moveNumber = 1): Position {
    return new Position(board, moveNumber);
  }

  /** @internal Sets up `board`, or a new one, with this position. */
  toBoard(board: Board = new Board()): Board {
    board.clear();
    for (let i = 0; i < 90; i++) if (this.codes[i] !== 0) board.put(this.codes[i], POINTS[i]);
    board.begin(this.turn === "red" ? 0 : 1, this.quietPlies, this.moveNumber);
    return board;
  }

  /** Every piece, from a0 along each rank to i9. */
  get pieces(): PlacedPiece[] {
    const pieces: PlacedPiece[] = [];
    for (let i = 0; i < 90; i++) {
      if (this.codes[i] !== 0)
        pieces.push({ ...decodePiece(this.codes[i]), square: decodeSquare(POINTS[i]) });
    }
    return pieces;
  }

  pieceAt(square: Square): Piece | undefined {
    const code = this.codes[POINTS.indexOf(encodeSquare(square))];
    return code ? decodePiece(code) : undefined;
  }

  legalMoves(): Move[] {
    return legalMoves(this.toBoard(scratch)).map(decodeMove);
  }

  isLegal(move: Move): boolean {
    return isPlayable(this.toBoard(scratch), encodeMove(move));
  }

  /** Why the move may not be played, or `undefined` if it may. */
  whyIllegal(move: Move): Illegality | undefined {
    return whyIllegal(this.toBoard(scratch), move);
  }

  /** The position after a move. Throws an `InputError` with the code `illegal-move` if it is not legal. */
  play(move: Move): Position {
    playChecked(this.toBoard(scratch), move);
    return new Position(scratch, this.moveNumber + (this.turn === "black" ? 1 : 0));
  }

  /** Whether both have the same pieces on the same points and the same side to move. */
  equals(other: Position): boolean {
    return this.turn === other.turn && this.codes.every((code, i) => code === other.codes[i]);
  }

  /** The position with left and right exchanged. */
  mirrored(): Position {
    const pieces = this.pieces.map((p) => ({
      ...p,
      square: decodeSquare(mirrorPoint(encodeSquare(p.square))),
    }));
    return Position.fromSetup({ ...this, pieces });
  }

  /** The position with Red and Black exchanged, each piece keeping its file. */
  colorsSwapped(): Position {
    const pieces = this.pieces.map(({ color, role, square }) => {
      return { color: opposite(color), role, square: decodeSquare(flipPoint(encodeSquare(square))) };
    });
    return Position.fromSetup({ ...this, pieces, turn: opposite(this.turn) });
  }
}
