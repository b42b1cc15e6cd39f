// What a game in progress asks of an engine.
import { remainingMs, untilFlagMs } from "../game/clock.ts";
import type { LiveGame } from "../game/live.ts";
import { formatFen } from "../notation/fen.ts";
import type { SearchRequest, SearchResult } from "./types.ts";

/** Kept back from the clock for messages between threads and for drawing. */
const OVERHEAD_MS = 80;
/** Of the limit for a move, the share that a search may take. */
const LIMIT_SHARE = 0.7;
/** The computer takes a draw when it stands this much worse, or no better once the game is this long. */
const DRAW_WHEN = { worseCp: 120, levelCp: 30, plies: 60 };

/** A search of the position on the board at full strength, which takes little of the mover's clock. */
export function adviceRequest(live: LiveGame, mostMs: number, nowMs: number): SearchRequest {
  const { game, rules, clock, turn } = live;
  const moveTimeMs = Math.ceil(Math.min(mostMs, clock ? 1 + untilFlagMs(clock, turn, nowMs) / 10 : Infinity));
  return { fen: formatFen(game.start), moves: game.movesTo(), rules, moveTimeMs };
}

/** The search for the computer's move. With a clock it budgets its own time; without, it has `unclockedMs`. */
export function moveRequest(
  live: LiveGame,
  level: number,
  unclockedMs: number,
  nowMs: number,
): SearchRequest {
  const { clock, turn } = live;
  const request = { ...adviceRequest(live, unclockedMs, nowMs), level, useBook: true };
  if (!clock) return request;
  const { incrementMs } = clock;
  return {
    ...request,
    moveTimeMs: Math.max(1, Math.floor(LIMIT_SHARE * untilFlagMs(clock, turn, nowMs) - OVERHEAD_MS)),
    clock: { remainingMs: remainingMs(clock, turn, nowMs), incrementMs, overheadMs: OVERHEAD_MS },
  };
}

/** The computer's answer to the standing offer, given the result of an `adviceRequest`. */
export function takesDraw({ game, turn, drawOffer }: LiveGame, { lines }: SearchResult): boolean {
  const leadCp = (lines.at(0)?.score.cp ?? 0) * (turn === drawOffer ? -1 : 1);
  return leadCp <= (game.cursor.ply >= DRAW_WHEN.plies ? DRAW_WHEN.levelCp : -DRAW_WHEN.worseCp);
}
