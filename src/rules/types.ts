export type Color = "red" | "black";

export type Role = "general" | "advisor" | "elephant" | "horse" | "chariot" | "cannon" | "pawn";

/** A point of the board: file a-i from Red's left and rank 0-9 from Red's side, as in "e0". */
export type Square = string;

/** A move in ICCS coordinates, as in "h2e2". */
export type Move = string;

export interface Piece {
  readonly color: Color;
  readonly role: Role;
}

export interface PlacedPiece extends Piece {
  readonly square: Square;
}

/** An arrangement of pieces that nobody has checked. `Position.fromSetup` checks it. */
export interface Setup {
  readonly pieces: readonly PlacedPiece[];
  readonly turn: Color;
  /** Plies since the last capture; 0 if absent. */
  readonly quietPlies?: number;
  /** The number of the next move; 1 if absent. */
  readonly moveNumber?: number;
}

export type GameResult = "1-0" | "0-1" | "1/2-1/2" | "*";

export function opposite(color: Color): Color {
  return color === "red" ? "black" : "red";
}

/** The result of a game that `color` wins. */
export function winFor(color: Color): "1-0" | "0-1" {
  return color === "red" ? "1-0" : "0-1";
}
