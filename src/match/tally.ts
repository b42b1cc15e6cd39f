import { parseFen } from "../notation/fen.ts";
import { type Color, opposite, winFor } from "../rules/types.ts";
import { FORFEITS } from "../rules/verdict.ts";
import type { MatchEnding, MatchGame, Opening } from "./game.ts";
import {
  countPairs,
  type EloEstimate,
  estimateElo,
  type SprtSettings,
  type SprtState,
  testSequentially,
} from "./statistics.ts";

/** A game in its place in a match. Games 2n and 2n + 1 share an opening; the first engine is Red in 2n. */
export interface TalliedGame extends MatchGame {
  index: number;
  opening: Opening;
}

export interface EngineSummary {
  name: string;
  points: number;
  /** Games that it lost in each of these ways. A ruling is one on perpetual check or chase. */
  crashes: number;
  illegalMoves: number;
  timeLosses: number;
  rulingLosses: number;
  meanMoveMs: number;
  meanDepth: number;
  nodesPerSecond: number;
}

/** A game lost by a crash, an illegal move, time or a ruling. */
export interface Incident {
  /** From 1. */
  game: number;
  /** The loser's place in `engines`. */
  engine: number;
  ending: MatchEnding;
  detail?: string;
}

/** Wins, score and Elo are the first engine's. */
export interface MatchSummary extends EloEstimate {
  engines: EngineSummary[];
  games: number;
  wins: number;
  losses: number;
  draws: number;
  pairs: number[];
  sprt?: SprtState;
  endings: Partial<Record<MatchEnding, number>>;
  incidents: Incident[];
}

const INCIDENTS: readonly MatchEnding[] = ["crash", "illegal-move", "time", ...FORFEITS];

/** The colour that an engine, 0 or 1, has in a game. */
export const colorIn = (index: number, engine: number): Color =>
  (index + engine) % 2 === 0 ? "red" : "black";

function pointsIn({ index, result }: TalliedGame, engine: number): number {
  return result === "1/2-1/2" ? 0.5 : Number(result === winFor(colorIn(index, engine)));
}

export function incidentIn(game: TalliedGame): Incident | undefined {
  if (!INCIDENTS.includes(game.ending)) return undefined;
  return { game: game.index + 1, engine: pointsIn(game, 0), ending: game.ending, detail: game.detail };
}

/** The games of a match so far, in whatever order they end. */
export class MatchTally {
  private readonly played: TalliedGame[] = [];
  private readonly pairs = new Map<number, number[]>();
  private readonly work = [0, 1].map(() => ({ moves: 0, timeMs: 0, depth: 0, nodes: 0 }));

  add(game: TalliedGame): void {
    this.played.push(game);
    this.pairs.set(game.index >> 1, [...(this.pairs.get(game.index >> 1) ?? []), pointsIn(game, 0)]);
    const start = parseFen(game.opening.fen).turn;
    for (const [ply, { timeMs, depth = 0, nodes = 0 }] of game.moves.entries()) {
      const mover = (game.opening.moves.length + ply) % 2 === 0 ? start : opposite(start);
      const work = this.work[mover === colorIn(game.index, 0) ? 0 : 1];
      work.moves++;
      work.timeMs += timeMs;
      work.depth += depth;
      work.nodes += nodes;
    }
  }

  get games(): TalliedGame[] {
    return this.played.toSorted((a, b) => a.index - b.index);
  }

  summarise(names: readonly string[], sprt?: SprtSettings): MatchSummary {
    const { games } = this;
    const count = (points: number): number => games.filter((game) => pointsIn(game, 0) === points).length;
    const [wins, draws, losses] = [count(1), count(0.5), count(0)];
    const incidents = games.flatMap((game) => incidentIn(game) ?? []);
    const endings: MatchSummary["endings"] = {};
    for (const { ending } of games) endings[ending] = (endings[ending] ?? 0) + 1;
    const engines = this.work.map(({ moves, timeMs, depth, nodes }, engine): EngineSummary => {
      const lost = (...ways: MatchEnding[]): number =>
        incidents.filter((incident) => incident.engine === engine && ways.includes(incident.ending)).length;
      return {
        name: names[engine],
        points: (engine === 0 ? wins : losses) + draws / 2,
        crashes: lost("crash"),
        illegalMoves: lost("illegal-move"),
        timeLosses: lost("time"),
        rulingLosses: lost(...FORFEITS),
        meanMoveMs: timeMs / Math.max(1, moves),
        meanDepth: depth / Math.max(1, moves),
        nodesPerSecond: Math.round((nodes * 1000) / Math.max(1, timeMs)),
      };
    });
    const points = [...this.pairs.values()];
    const pairs = countPairs(points);
    const test = sprt && testSequentially(pairs, sprt);
    return {
      engines,
      games: games.length,
      wins,
      losses,
      draws,
      ...estimateElo(points),
      pairs,
      sprt: test,
      endings,
      incidents,
    };
  }
}
