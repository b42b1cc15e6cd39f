// Finds out which quiet moves would have caused a cut-off, at a sample of the nodes of real searches.
import type { Random } from "../../src/base/random.ts";
import { Budget } from "../../src/engine/budget.ts";
import { CompiledSearch } from "../../src/engine/compiled.ts";
import { HashTable, tableBytes } from "../../src/engine/hash-table.ts";
import { deepen, rootMoves } from "../../src/engine/root.ts";
import { Search } from "../../src/engine/search.ts";
import { Evaluator } from "../../src/nnue/evaluator.ts";
import { loadWeights } from "../../src/nnue/weights.ts";
import { legalMoves } from "../../src/rules/moves.ts";
import { Position } from "../../src/rules/position.ts";
import { DEFAULT_RULES } from "../../src/rules/rule-set.ts";
import { findVerdict } from "../../src/rules/verdict.ts";

export interface Trial {
  readonly position: Position;
  /** The quiet moves, of which some cut off and some do not, with their history scores at the time. */
  readonly moves: readonly { move: number; cuts: boolean; history: number }[];
}

const NODES = 12_000;
const PLIES = 50;
const DECISIVE_CP = 500;
const DEEPEST = 5;
/** The share of nodes that is tried, for each ply of depth up to three. */
const SHARE = 0.02;
/** For each ply of depth: with an evaluation further than this above or below beta, pruning decides the node. */
const ABOVE_CP = 50;
const BELOW_CP = 40;

const newTable = (megabytes: number): HashTable => new HashTable(new ArrayBuffer(tableBytes(megabytes)));

export class Sampler extends Search {
  readonly trials: Trial[] = [];
  /** Tries the moves, so that the sampled search learns nothing from that. */
  private readonly prober: Search;
  private readonly random: Random;

  constructor(network: Uint8Array, random: Random) {
    super(new Evaluator(loadWeights(network)), newTable(4));
    this.prober = new CompiledSearch(loadWeights(network), 0, newTable(0.5));
    this.random = random;
  }

  playFrom(start: Position): void {
    const board = start.toBoard(this.board);
    for (let ply = 0; ply < PLIES && !findVerdict(board, DEFAULT_RULES); ply++) {
      this.table.beginSearch(ply);
      const moves = rootMoves(this, legalMoves(board));
      deepen(this, moves, 1, new Budget({ nodes: NODES }));
      if (Math.abs(moves[0].score) > DECISIVE_CP) return;
      board.make(moves[0].move);
    }
  }

  override search(
    alpha: number,
    beta: number,
    depth: number,
    ply: number,
    cutNode: boolean,
    excluded: number,
  ): number {
    const typical = beta - alpha === 1 && excluded === 0 && depth <= DEEPEST && !this.board.inCheck();
    if (typical && this.random() < SHARE * Math.min(3, depth)) this.tryMoves(beta, depth, ply);
    return super.search(alpha, beta, depth, ply, cutNode, excluded);
  }

  private tryMoves(beta: number, depth: number, ply: number): void {
    const { board, history, prober } = this;
    const lead = this.evaluator.evaluate(board) - beta;
    if (lead > ABOVE_CP * depth || lead < -BELOW_CP * depth) return;
    const position = Position.fromBoard(board);
    position.toBoard(prober.board).begin(board.side);
    prober.table.beginSearch(this.trials.length);
    prober.begin(Infinity);
    prober.rootDepth = this.rootDepth;
    const cuts = (move: number): boolean => {
      prober.play(move, board.givesCheck(move), 0);
      const score = 0 - prober.search(0 - beta, 1 - beta, depth - 1, 1, false, 0);
      prober.takeBack();
      return score >= beta;
    };
    const comesFirst = (move: number): boolean =>
      board.squares[move >> 8] !== 0 || move === history.killers[ply];
    const legal = legalMoves(board);
    if (legal.filter(comesFirst).some(cuts)) return;
    const moves = legal
      .filter((move) => !comesFirst(move))
      .map((move) => ({ move, cuts: cuts(move), history: history.quietScore(board, move, ply) }));
    if (new Set(moves.map((tried) => tried.cuts)).size === 2) this.trials.push({ position, moves });
  }
}
