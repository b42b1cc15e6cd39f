// How players name pieces, in either script.
import { NUMERALS, PIECE_CHARACTERS } from "../../notation/characters.ts";
import { COLORS, ROLES } from "../../rules/codes.ts";
import type { Piece } from "../../rules/types.ts";
import type { Phrases } from "./types.ts";

type Script = keyof typeof PIECE_CHARACTERS;

const PLACES = {
  simplified: { front: "前", middle: "中", rear: "后" },
  traditional: { front: "前", middle: "中", rear: "後" },
};

/** Such as 三路炮, 7路底象, 中兵 and 4路前车. Red's files are in Chinese numerals, and Black's in digits. */
export function chinesePieces(script: Script): Pick<Phrases, "piece" | "anyPiece"> {
  const anyPiece = ({ color, role }: Piece): string =>
    PIECE_CHARACTERS[script][COLORS.indexOf(color)][ROLES.indexOf(role)];
  return {
    anyPiece,
    piece(piece) {
      const { color, role, file, place, onBackRank } = piece;
      if (role === "general") return anyPiece(piece);
      if (file === 5 && !place) return `中${anyPiece(piece)}`;
      const home = onBackRank && (role === "advisor" || role === "elephant");
      const which = home ? "底" : place ? PLACES[script][place] : "";
      return `${color === "red" ? NUMERALS[0][file - 1] : file}路${which}${anyPiece(piece)}`;
    },
  };
}
