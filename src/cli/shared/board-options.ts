import { Option } from "commander";
import { PIECE_SETS, type PieceSet } from "../../diagram/piece-art.ts";

export function piecesOption(fallback: PieceSet): Option {
  return new Option("--pieces <set>", "the piece set; in text, pictures are Latin letters")
    .choices(PIECE_SETS)
    .default(fallback);
}

/** Whether standard output is a terminal with colours. It heeds NO_COLOR and FORCE_COLOR. */
export function wantsColor(): boolean {
  const forced = process.env.FORCE_COLOR;
  if (forced !== undefined) return forced !== "0" && forced !== "false";
  return process.stdout.isTTY === true && process.stdout.hasColors();
}
