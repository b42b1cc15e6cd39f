import { Option } from "commander";
import { firstPly, moveLabel } from "../../game/walk.ts";
import { NOTATIONS, type Notation } from "../../notation/move-name.ts";
import { formatMoves } from "../../notation/moves.ts";
import { scanMove } from "../../notation/scan.ts";
import type { Position } from "../../rules/position.ts";
import type { Move } from "../../rules/types.ts";

export function notationOption(): Option {
  return new Option("--notation <name>", "how moves are written").choices(NOTATIONS).default("chinese");
}

/** An argument is one move, or several with their numbers and a result. */
export function splitMoves(text: string): string[] {
  if (scanMove(text)) return [text];
  return text
    .split(/[\s,，、;；]+/)
    .map((word) => (scanMove(word) ? word : word.normalize("NFKC").replace(/^\d*[.…]+|^\d+$/, "")))
    .filter((word) => !/^(|1-0|0-1|1\/2-1\/2|\*)$/.test(word));
}

/** "3." before Red's third move and "3..." before Black's. `ply` counts from 1 at `start`. */
export function labelAt(start: Position, ply: number): string {
  return moveLabel(firstPly(start) + ply - 1);
}

/** A line of moves with their numbers, as in "1. 炮二平五 马８进７ 2. 马二进三". */
export function numberedMoves(start: Position, moves: readonly Move[], notation: Notation): string {
  return formatMoves(start, moves, notation)
    .map((name, index) => {
      const label = labelAt(start, index + 1);
      return index > 0 && label.endsWith("...") ? name : `${label} ${name}`;
    })
    .join(" ");
}
