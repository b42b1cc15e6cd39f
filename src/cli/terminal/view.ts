import { drawText, type TextOptions } from "../../diagram/text.ts";
import type { Score, SearchInfo } from "../../engine/types.ts";
import type { Game } from "../../game/game.ts";
import type { GameNode } from "../../game/tree.ts";
import type { Notation } from "../../notation/move-name.ts";
import { formatMoves } from "../../notation/moves.ts";
import type { Position } from "../../rules/position.ts";
import { moveLabel } from "../shared/move-list.ts";

export interface ViewOptions extends Omit<TextOptions, "lastMove"> {
  notation: Notation;
}

const BAR_WIDTH = 10;
const SHOWN_PLIES = 3;

export function labelledMove(game: Game, node: GameNode, notation: Notation): string {
  return `${moveLabel(game.start, node.ply)} ${game.nameOf(node, notation)}`;
}

/** The moves up to the cursor, a numbered pair on each line. */
export function scoreSheet(game: Game, notation: Notation): string[] {
  const rows: string[] = [];
  for (const node of game.lineThrough().slice(0, game.cursor.ply)) {
    const { color, moveNumber } = game.turnOf(node);
    const name = game.nameOf(node, notation);
    if (color === "black" && rows.length > 0) rows[rows.length - 1] += `  ${name}`;
    else rows.push(`${String(moveNumber).padStart(3)}. ${color === "black" ? "...  " : ""}${name}`);
  }
  return rows;
}

/** The board with the latest moves beside it. */
export function boardView(game: Game, options: ViewOptions): string {
  const lines = drawText(game.position, { ...options, lastMove: game.cursor.move })
    .trimEnd()
    .split("\n");
  // Each of the ten ranks, which are the odd lines, has room for one row.
  for (const [index, row] of scoreSheet(game, options.notation).slice(-10).entries()) {
    const line = lines[2 * index + 1];
    lines[2 * index + 1] = `${line}${options.color || /[)\]]$/.test(line) ? "" : "  "}  ${row}`;
  }
  return lines.join("\n");
}

/** For the side to move, in pawns. */
export function scoreText({ cp, mate }: Score): string {
  if (mate !== undefined) return mate > 0 ? `wins in ${mate}` : `loses in ${-mate}`;
  return `${cp > 0 ? "+" : ""}${(cp / 100).toFixed(2)}`;
}

export function thinkingText(
  position: Position,
  { progress = 0, depth, lines }: SearchInfo,
  notation: Notation,
): string {
  const bar = "█".repeat(Math.round(Math.min(1, progress) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  const best = lines.at(0);
  const line =
    best &&
    `${scoreText(best.score)} ${formatMoves(position, best.moves.slice(0, SHOWN_PLIES), notation).join(" ")}`;
  return `${bar} depth ${depth} ${line ?? ""} (Enter: move now) `;
}
