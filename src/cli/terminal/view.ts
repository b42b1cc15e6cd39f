import { drawText, type TextOptions } from "../../diagram/text.ts";
import type { Score, SearchInfo } from "../../engine/types.ts";
import { formatTime, remainingMs } from "../../game/clock.ts";
import type { Game } from "../../game/game.ts";
import type { LiveGame } from "../../game/live.ts";
import type { PerpetualRisk } from "../../game/perpetual.ts";
import type { GameNode } from "../../game/tree.ts";
import type { Notation } from "../../notation/move-name.ts";
import { formatMoves } from "../../notation/moves.ts";
import type { Position } from "../../rules/position.ts";
import { type Color, opposite } from "../../rules/types.ts";
import { labelAt } from "../shared/move-list.ts";
import { SIDE_NAMES, verdictText } from "../shared/verdict-text.ts";

export interface ViewOptions extends Omit<TextOptions, "lastMove"> {
  notation: Notation;
}

const BAR_WIDTH = 10;
const SHOWN_PLIES = 3;

export function labelledMove(game: Game, node: GameNode, notation: Notation): string {
  return `${labelAt(game.start, node.ply)} ${game.nameOf(node, notation)}`;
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

function clockText({ clock }: LiveGame): string {
  if (!clock) return "";
  const time = (color: Color): string =>
    `${SIDE_NAMES[color]} ${formatTime(remainingMs(clock, color, Date.now()))}`;
  const limit = clock.moveLimitMs ? `, at most ${clock.moveLimitMs / 1000} s a move` : "";
  return ` ${time("red")}, ${time("black")}${limit}.`;
}

/** Whose move it is, with the clocks; or how the game has ended. */
export function statusText(live: LiveGame, notation: Notation): string {
  const { game, turn, outcome } = live;
  if (!outcome)
    return `${SIDE_NAMES[turn]} to move${game.position.inCheck ? ", in check" : ""}.${clockText(live)}`;
  const { result, reason } = outcome;
  if (reason === "agreement") return `${result} Draw by agreement.`;
  if (reason !== "resignation" && reason !== "time") {
    return verdictText({ ...outcome, reason }, (ply) =>
      labelledMove(game, game.lineThrough()[ply - 1], notation),
    );
  }
  const winner = result === "1-0" ? "red" : "black";
  const cause = reason === "time" ? "ran out of time" : "resigned";
  return `${result} ${SIDE_NAMES[winner]} wins: ${SIDE_NAMES[opposite(winner)]} ${cause}.`;
}

export function warningText({ verdict, reply }: PerpetualRisk): string {
  return `That loses by ${verdict.reason.replaceAll("-", " ")}${reply ? " if your opponent repeats once more" : ""}.`;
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
