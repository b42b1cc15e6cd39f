/** Red's and Black's piece characters, each in the order of `ROLES`. */
export const PIECE_CHARACTERS: Record<"simplified" | "traditional", readonly [string, string]> = {
  simplified: ["帅仕相马车炮兵", "将士象马车炮卒"],
  traditional: ["帥仕相馬車炮兵", "將士象馬車炮卒"],
};

/** Red's and Black's numbers from 1 to 9. Black's are full-width, as books and older programs have them. */
export const NUMERALS: readonly [string, string] = ["一二三四五六七八九", "１２３４５６７８９"];

/** In the order of `ROLES`. */
export const WXF_LETTERS = "KAEHRCP";
