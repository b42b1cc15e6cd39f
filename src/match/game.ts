import { InputError } from "../base/errors.ts";
import type { Searcher } from "../engine/ask.ts";
import { MATE } from "../engine/score.ts";
import type { SearchClock, SearchResult } from "../engine/types.ts";
import { formatFen, parseFen } from "../notation/fen.ts";
import { IllegalAnswer } from "../protocol/client.ts";
import { Referee } from "../rules/referee.ts";
import type { RuleSettings } from "../rules/rule-set.ts";
import { type Color, type Move, opposite, winFor } from "../rules/types.ts";
import { FORFEITS } from "../rules/verdict.ts";

export const MATCH_ENDINGS = [
  "checkmate",
  "stalemate",
  ...FORFEITS,
  "repetition",
  "no-capture-limit",
  "dead-material",
  "adjudication",
  "resignation",
  "illegal-move",
  "time",
  "crash",
] as const;

export type MatchEnding = (typeof MATCH_ENDINGS)[number];

export interface Opening {
  fen: string;
  moves: Move[];
}

export type Clock = Required<Pick<SearchClock, "remainingMs" | "incrementMs">>;

/** What one engine may spend. */
export interface Limits {
  moveTimeMs?: number;
  nodes?: number;
  depth?: number;
  clock?: Clock;
}

export interface Player {
  readonly limits: Limits;
  readonly engine: Searcher;
}

export interface MatchRules extends RuleSettings {
  adjudicate: boolean;
  /** How far a clock may run below zero. */
  marginMs: number;
  /** How long an engine without a clock is waited for, beyond its time for the move. */
  patienceMs: number;
}

/** A move that an engine chose, with what it reported. */
export interface MatchMove {
  move: Move;
  timeMs: number;
  cp?: number;
  depth?: number;
  nodes?: number;
}

export interface MatchGame {
  result: "1-0" | "0-1" | "1/2-1/2";
  ending: MatchEnding;
  /** What the loser did, after a forfeit. */
  detail?: string;
  /** The moves after the opening. */
  moves: MatchMove[];
}

/** A game is won when both engines have seen the same side this far ahead for this many plies… */
const WIN = { cp: 1000, plies: 8 };
/** …and drawn when, late in the game, both have seen it this level for this many. */
const DRAW = { cp: 15, plies: 24, afterPly: 80 };

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The result that both engines agree on, if there is one. `mover` made the last move. */
function adjudicate(moves: readonly MatchMove[], mover: Color): MatchGame["result"] | undefined {
  const lastScores = (plies: number): number[] =>
    Array.from({ length: plies }, (_, back) => (moves.at(-1 - back)?.cp ?? Number.NaN) * (back % 2 ? -1 : 1));
  if (lastScores(WIN.plies).every((cp) => cp >= WIN.cp)) return winFor(mover);
  if (lastScores(WIN.plies).every((cp) => cp <= -WIN.cp)) return winFor(opposite(mover));
  const level =
    moves.length >= DRAW.afterPly && lastScores(DRAW.plies).every((cp) => Math.abs(cp) <= DRAW.cp);
  return level ? "1/2-1/2" : undefined;
}

/** Plays one game under the referee. An engine's failure loses the game; only an `InputError` is thrown. */
export async function playMatchGame(
  players: Record<Color, Player>,
  opening: Opening,
  rules: MatchRules,
  now: () => number = () => performance.now(),
): Promise<MatchGame> {
  const referee = new Referee(parseFen(opening.fen), opening.moves, rules);
  const fen = formatFen(referee.start);
  const moves: MatchMove[] = [];
  const clocks: Partial<Record<Color, Clock>> = {
    red: players.red.limits.clock,
    black: players.black.limits.clock,
  };
  for (;;) {
    const verdict = referee.verdict();
    if (verdict) return { result: verdict.result, ending: verdict.reason, moves };
    const { position } = referee;
    const { turn } = position;
    const agreed = rules.adjudicate ? adjudicate(moves, opposite(turn)) : undefined;
    if (agreed) return { result: agreed, ending: "adjudication", moves };

    const forfeit = (ending: MatchEnding, detail: string): MatchGame => {
      return {
        result: winFor(opposite(turn)),
        ending,
        detail: `move ${position.moveNumber}: ${detail}`,
        moves,
      };
    };
    const { engine, limits } = players[turn];
    const clock = clocks[turn];
    const request = { ...limits, fen, moves: referee.moves, clock, opponentClock: clocks[opposite(turn)] };
    const allowedMs = clock
      ? clock.remainingMs + rules.marginMs
      : (limits.moveTimeMs ?? 0) + rules.patienceMs;
    const signal = AbortSignal.timeout(Math.min(LONGEST_TIMER_MS, Math.ceil(allowedMs)));
    const startMs = now();
    let answer: SearchResult | undefined;
    try {
      answer = await engine.ask(request, { signal });
    } catch (error) {
      if (error instanceof InputError) throw error;
      const ending = error instanceof IllegalAnswer ? "illegal-move" : "crash";
      if (!signal.aborted) return forfeit(ending, (error as Error).message);
    }
    const timeMs = now() - startMs;
    if (!answer || timeMs > allowedMs)
      return forfeit("time", `no move in the ${Math.round(allowedMs)} ms allowed`);
    const { move, lines, depth, nodes, resigns } = answer;
    if (resigns || !move) return forfeit("resignation", "it resigned");
    referee.play(move);
    const score = lines.at(0)?.score;
    const cp = score?.mate === undefined ? score?.cp : Math.sign(score.cp) * MATE;
    moves.push({
      move,
      timeMs: Math.round(timeMs),
      cp,
      depth: depth || undefined,
      nodes: nodes || undefined,
    });
    if (clock)
      clocks[turn] = { ...clock, remainingMs: Math.max(0, clock.remainingMs - timeMs) + clock.incrementMs };
  }
}
