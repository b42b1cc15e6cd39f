import type { PieceSet } from "../../diagram/piece-art.ts";
import type { Drawing } from "../../game/drawings.ts";
import type { Color, Move, Piece, PlacedPiece, Square } from "../../rules/types.ts";

export const BOARD_STYLES = ["wood", "paper", "jade"] as const;

export interface BoardLook {
  style: (typeof BOARD_STYLES)[number];
  pieceSet: PieceSet;
  /** Files run from a to i, or are counted from each side's right: in digits, or Red's in 一二三. */
  files: "letters" | "digits" | "numerals";
  /** Without them, only the file numbers of a printed board are shown. */
  coordinates: boolean;
  /** Whether dots show where the piece in hand can go. */
  showDestinations: boolean;
}

/** What a screen reader says of the board. */
export interface BoardLabels {
  board: string;
  reachable: string;
  piece(piece: Piece): string;
  point(square: Square): string;
}

type Tone = "info" | "good" | "warn" | "bad";

/** A ring around a point, or with a label ("?!", "+3") a badge at its corner. */
export interface Mark {
  square: Square;
  tone: Tone;
  label?: string;
  /** A star to collect, in place of the ring. */
  star?: boolean;
}

export interface Arrow {
  move: Move;
  /** "info" if absent. */
  tone?: Tone;
  /** From 0 to 1, the default: lesser arrows are thinner and fainter. */
  weight?: number;
}

/** The board knows no rules: it draws what it is given and reports what the user tries. */
export interface BoardProps {
  pieces: readonly PlacedPiece[];
  /** The side at the bottom; Red if absent. */
  orientation?: Color;
  /** Whose pieces can be picked up. With "any", as in an editor, every piece goes to every point. */
  movable?: Color | "any";
  /** The moves that are shown as dots and passed to `onMove`. */
  moves?: readonly Move[];
  lastMove?: Move;
  /** The point of a general in check. */
  check?: Square;
  marks?: readonly Mark[];
  arrows?: readonly Arrow[];
  /** What a person has drawn on this position. */
  drawings?: readonly Drawing[];
  /** A colour in which every press draws, instead of moving a piece. */
  pen?: string;
  /** Lets the right button, or the pen, draw. */
  onDraw?(drawing: Drawing): void;
  onMove?(move: Move): void;
  /** A move was tried that is not among `moves`. */
  onRefused?(move: Move): void;
  /** A point was pressed. Returning true, as an editor's brush does, keeps the board from selecting it. */
  onPoint?(square: Square): boolean;
  /** With "any": a piece was dragged off the board, or Delete was pressed on it. */
  onRemove?(square: Square): void;
}
