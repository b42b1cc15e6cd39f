import type { Searcher } from "../engine/ask.ts";
import type { Score, SearchLine, SearchRequest } from "../engine/types.ts";
import { parseFen } from "../notation/fen.ts";
import { Referee } from "../rules/referee.ts";
import type { RuleSettings } from "../rules/rule-set.ts";
import { type Move, winFor } from "../rules/types.ts";
import type { Search } from "./types.ts";

/** The score of a game that has been won. */
const WON_CP = 30_000;

/** The same score for the other side. */
export function negated({ cp, mate }: Score): Score {
  return mate === undefined ? { cp: 0 - cp } : { cp: 0 - cp, mate: 0 - mate };
}

/** In how many moves the side that the score is for wins, if it does: 0 if it has won already. */
export function winsIn({ cp, mate }: Score): number | undefined {
  return cp > 0 ? mate : undefined;
}

export interface AppraiserOptions {
  rules?: Partial<RuleSettings>;
  /** A `Searcher` heeds it at once, and a plain `Search` between searches. */
  signal?: AbortSignal;
}

/** Asks the engine, or the referee where the game is over, about the positions that follow one start. */
export class Appraiser {
  private readonly fen: string;
  private readonly engine: Searcher;
  private readonly options: AppraiserOptions;

  constructor(fen: string, engine: Searcher | Search, options: AppraiserOptions = {}) {
    this.fen = fen;
    this.engine = typeof engine === "function" ? { ask: async (request) => engine(request) } : engine;
    this.options = options;
  }

  referee(moves: readonly Move[]): Referee {
    return new Referee(parseFen(this.fen), moves, this.options.rules);
  }

  /** The score for the side to move if the game is over after `moves`. */
  finalScore(moves: readonly Move[]): Score | undefined {
    const referee = this.referee(moves);
    const verdict = referee.verdict();
    if (!verdict) return undefined;
    if (verdict.result === "1/2-1/2") return { cp: 0 };
    return { cp: verdict.result === winFor(referee.position.turn) ? WON_CP : -WON_CP, mate: 0 };
  }

  /** The engine's best line after `moves`, even where the players went on past a verdict. */
  async bestLine(moves: readonly Move[], nodes: number): Promise<SearchLine> {
    return (await this.ask({ moves, nodes })) ?? { score: this.finalScore(moves) ?? { cp: 0 }, moves: [] };
  }

  /** The best line that does not start with `move`, if there is another move. */
  otherLine(moves: readonly Move[], move: Move, nodes: number): Promise<SearchLine | undefined> {
    return this.ask({ moves, nodes, bannedMoves: [move] });
  }

  private async ask(request: SearchRequest): Promise<SearchLine | undefined> {
    const { rules, signal } = this.options;
    signal?.throwIfAborted();
    const { lines } = await this.engine.ask({ fen: this.fen, ...request, rules }, { signal });
    signal?.throwIfAborted();
    return lines[0];
  }

  /** As `bestLine`, but with no moves if the game is over. */
  async appraise(moves: readonly Move[], nodes: number): Promise<SearchLine> {
    const score = this.finalScore(moves);
    return score ? { score, moves: [] } : this.bestLine(moves, nodes);
  }

  /**
   * Lengthens a line that follows `moves` until it has `plies` moves or the game is over: the engine's own
   * lines break off wherever its hash table knew the rest.
   */
  async extend(moves: readonly Move[], line: readonly Move[], plies: number, nodes: number): Promise<Move[]> {
    const longer = [...line];
    while (longer.length < plies) {
      const rest = await this.appraise([...moves, ...longer], nodes);
      if (rest.moves.length === 0) break;
      longer.push(...rest.moves);
    }
    return longer;
  }
}
