import { PIECE_CHARACTERS } from "../notation/characters.ts";
import { COLORS, ROLES } from "../rules/codes.ts";
import type { Piece } from "../rules/types.ts";
import { GLYPHS } from "./glyphs.ts";

export type PieceSet = "traditional" | "simplified" | "pictures";

export const PIECE_SETS: readonly PieceSet[] = ["traditional", "simplified", "pictures"];

export function pieceCharacter({ color, role }: Piece, set: "traditional" | "simplified"): string {
  return PIECE_CHARACTERS[set][COLORS.indexOf(color)][ROLES.indexOf(role)];
}

/** SVG path data for a piece's face, to be filled. It is centred on the origin and fits a radius of 38. */
export function pieceGlyph(piece: Piece, set: PieceSet): string {
  return GLYPHS[set === "pictures" ? piece.role : pieceCharacter(piece, set)];
}
