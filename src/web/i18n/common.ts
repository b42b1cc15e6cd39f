import type { Piece } from "../../rules/types.ts";
import { t } from "./locale.ts";

export function pieceName({ color, role }: Piece): string {
  return t.common.pieces[color][role];
}
