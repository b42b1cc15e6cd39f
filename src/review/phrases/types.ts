import type { FactName, TacticName } from "../../motifs/types.ts";
import type { Color, Piece, PlacedPiece } from "../../rules/types.ts";
import type { Forfeit } from "../../rules/verdict.ts";
import type { Grade, Merit } from "../types.ts";

/** Who stands better, and by how much. */
export type Standing = "level" | `${Color}-${"edge" | "better" | "winning"}`;

export type HintIdea =
  | "mate"
  | "material"
  | "escape-check"
  | "stop-mate"
  | "save-piece"
  | "check"
  | "capture"
  | "attack"
  | "develop"
  | "advance-pawn"
  | "guard"
  | "improve";

/** A piece on the board that is shown. */
export interface Located extends PlacedPiece {
  /** From 1 at its owner's right, as in the names of moves. */
  file: number;
  /** The same as the board labels it: Red's in Chinese numerals beside Chinese moves. */
  fileName: string;
  /** Its place among its fellows on that file, if it has any. */
  place?: "front" | "middle" | "rear";
  onBackRank: boolean;
}

export interface MateParts {
  mateIn: number;
  move: string;
  /** The mate's name, if it has one. */
  title?: string;
}

export interface GainParts {
  piece: string;
  /** The winner's moves, up to the one that takes the piece. */
  moves: string[];
  besides: Piece[];
  inReturn: Piece[];
}

export interface TacticParts {
  move: string;
  /** The pieces after the first of the tactic's squares. */
  pieces: string[];
  /** Whether the last of them is a general. */
  onGeneral: boolean;
  /** Whether the tactic was in the better line, and so is not on the board that is shown. */
  missed: boolean;
}

export interface FactParts {
  /** The side that has the weakness, and the other. */
  side: string;
  enemy: string;
  piece: string;
  /** Whether it was there before the move. */
  kept: boolean;
}

/** Everything that a review or a hint says, in one language. Only `stop` and the hints end a sentence. */
export interface Phrases {
  colors: Record<Color, string>;
  /** `byPoint` is true where moves are written as coordinates. */
  piece(piece: Located, byPoint: boolean): string;
  /** A piece whose point is not known, and one that has just been named. */
  anyPiece(piece: Piece): string;
  samePiece(piece: Piece): string;

  allowsMate(parts: MateParts): string;
  missedMate(parts: MateParts): string;
  losesPiece(parts: GainParts): string;
  missedPiece(parts: GainParts): string;
  rulings: Record<Forfeit["reason"], string>;
  betterMove(move: string): string;

  tactics: Record<TacticName, (parts: TacticParts) => string>;
  facts: Record<FactName, (parts: FactParts) => string>;
  /** A fact of the line played that comes with the reply, or `later`. */
  follows(fact: string, move: string, later: boolean): string;
  /** A fact of the better line, which starts with `move`. */
  instead(fact: string, move: string, later: boolean): string;
  /** What stands between a claim and its cause, and between two claims. */
  because: string;
  and: string;
  stop: string;

  /** Goes before the sentence in a comment. */
  grades: Partial<Record<Grade, string>>;
  better(move: string): string;
  merits: Record<Merit, (piece: string) => string>;
  goodMove: string;
  mates(title: string): string;
  standings: Record<Standing, string>;
  swing(before: string, after: string): string;
  turningPoints(points: string[]): string;
  accuracy(red: string, black: string): string;

  /** `title` names the tactic or the mate, where there is one. */
  hintIdeas: Record<HintIdea, (title?: string) => string>;
  hintPiece(piece: string): string;
  hintMove(move: string): string;

  /** The table that adds reviews up by player. */
  players: { red: string; black: string; heads: string[]; motifs: string };
}
