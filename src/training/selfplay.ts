import type { Random } from "../base/random.ts";
import { CompiledSearch } from "../engine/compiled.ts";
import { gainsAtLeast } from "../engine/exchange.ts";
import { HashTable, tableBytes } from "../engine/hash-table.ts";
import { MAX_DEPTH } from "../engine/root.ts";
import { INFINITE, MATE_BOUND, MAX_PLY } from "../engine/score.ts";
import type { Search } from "../engine/search.ts";
import { ENDING_PHASE, phaseOf } from "../nnue/features.ts";
import { loadWeights } from "../nnue/weights.ts";
import { playChecked } from "../rules/illegal.ts";
import { legalMoves } from "../rules/moves.ts";
import { Position } from "../rules/position.ts";
import { DEFAULT_RULES } from "../rules/rule-set.ts";
import { findVerdict } from "../rules/verdict.ts";
import { UNFINISHED } from "./samples.ts";
import type { PlayedGame } from "./selfplay-file.ts";
import type { Line } from "./selfplay-openings.ts";

const MAX_PLIES = 400;
const MAX_RANDOM_MOVES = 6;
/** Most games stop after 20 to 70 plies, so that crowded boards are not outnumbered by long endings. */
const CUT_SHARE = 0.85;
const CUT_PLIES = 20;
const CUT_SPREAD = 50;
/** They also stop once such a lead has held: little of what follows would surprise the network. */
const CUT_CP = 550;
/** Half of the others are called once a lead has held this long, but never in an ending; the rest are played out. */
const WIN_CP = 1100;
const WIN_PLIES = 4;
const PLAYED_OUT_SHARE = 0.5;
/** A game is drawn after this many plies without a capture: sooner if the score is level. */
const LEVEL_CP = 25;
const LEVEL_QUIET_PLIES = 24;
const MAX_QUIET_PLIES = 70;

/** Iterations are left to finish, and each takes about as long as all before it. These are shares of the effort. */
const LAST_START = 0.7;
const MOST_NODES = 6;
/**
 * Neighbouring positions teach nearly the same, so a game follows each search's line for at least so many plies.
 * The number is odd, so that the sides take turns at the better moves.
 */
const STRIDE = 3;

/** Scores games at a fixed effort. What a game teaches the search about moves serves the next, until `forget`. */
export class SelfPlayer {
  private readonly search: Search;
  /** The principal variation that `think` found. */
  private readonly line = new Int32Array(MAX_PLY);
  private lineLength = 0;

  constructor(network: Uint8Array) {
    this.search = new CompiledSearch(
      loadWeights(network),
      0,
      new HashTable(new ArrayBuffer(tableBytes(0.5))),
    );
  }

  forget(): void {
    this.search.table.clear();
    this.search.forget();
  }

  /** Makes a few random moves from `opening`, and plays on by searches of about `nodes` nodes. */
  play(opening: Position, nodes: number, random: Random): PlayedGame {
    const board = opening.toBoard(this.search.board);
    for (let left = Math.floor(random() * (MAX_RANDOM_MOVES + 1)); left > 0; left--) {
      const moves = legalMoves(board).filter((move) => gainsAtLeast(board, move, -200));
      if (moves.length > 0) board.make(moves[Math.floor(random() * moves.length)]);
    }
    const game = this.begin(Position.fromBoard(board));
    const cut = random() < CUT_SHARE && phaseOf(board.counts) > ENDING_PHASE;
    const lastPly = cut ? CUT_PLIES + random() * CUT_SPREAD : MAX_PLIES;
    const playedOut = random() < PLAYED_OUT_SHARE;
    let leadPlies = 0;
    let levelPlies = 0;
    const { line } = this;
    let [score, step, length] = [0, 0, 0];
    while (board.quietPlies() < MAX_QUIET_PLIES && levelPlies < LEVEL_QUIET_PLIES) {
      const verdict = findVerdict(board, DEFAULT_RULES);
      if (verdict) return { ...game, redResult: ["0-1", "1/2-1/2", "1-0"].indexOf(verdict.result) };
      if (board.ply >= lastPly) return game;
      // A search is best spent on a position that training will use.
      const due = step >= STRIDE && !board.inCheck() && board.squares[line[step] >> 8] === 0;
      if (due || step >= length) {
        score = this.think(nodes);
        length = this.lineLength;
        step = 0;
      } else score = 0 - score;
      const move = line[step++];
      game.moves.push(move);
      game.scores.push(score);
      const winCp = playedOut || phaseOf(board.counts) <= ENDING_PHASE ? MATE_BOUND : WIN_CP;
      const leader =
        Math.abs(score) < (cut ? CUT_CP : winCp) ? 0 : Math.sign(board.side === 0 ? score : -score);
      leadPlies = leader * leadPlies > 0 ? leadPlies + leader : leader;
      if (Math.abs(leadPlies) >= WIN_PLIES) return cut ? game : { ...game, redResult: 1 + leader };
      board.make(move);
      levelPlies = Math.abs(score) <= LEVEL_CP && board.quietPlies() > 0 ? levelPlies + 1 : 0;
    }
    return { ...game, redResult: 1 };
  }

  /** Scores each position of a game that others played. Masters' moves show what a short search misses. */
  follow({ start, moves }: Line, nodes: number): PlayedGame {
    const game = this.begin(start);
    const { board } = this.search;
    for (const move of moves) {
      if (findVerdict(board, DEFAULT_RULES)) break;
      game.scores.push(this.think(nodes));
      playChecked(board, move);
      game.moves.push(board.moveAt(board.ply));
    }
    return game;
  }

  private begin(start: Position): PlayedGame {
    const { board } = this.search;
    start.toBoard(board).begin(board.side);
    this.search.history.fade();
    return { points: board.points.slice(), side: board.side, redResult: UNFINISHED, moves: [], scores: [] };
  }

  /**
   * Searches the root like any other node of the principal variation. `deepen` would try every move at every
   * depth, and that alone would use up so few nodes.
   */
  private think(nodes: number): number {
    const search = this.search;
    let best = 0;
    this.lineLength = 0;
    search.table.beginSearch(search.board.ply);
    search.shouldStop = () => this.lineLength > 0 && search.nodes >= MOST_NODES * nodes;
    search.begin(MOST_NODES * nodes);
    for (let depth = 1; depth <= MAX_DEPTH && search.nodes < LAST_START * nodes; depth++) {
      search.rootDepth = depth;
      const score = search.search(-INFINITE, INFINITE, depth, 0, false, 0);
      if (search.stopped) break;
      best = score;
      this.lineLength = search.lineLengths[0];
      for (let i = 0; i < this.lineLength; i++) this.line[i] = search.lines[i];
    }
    return best;
  }
}
