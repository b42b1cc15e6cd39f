import type { Random } from "../base/random.ts";
import { Budget } from "../engine/budget.ts";
import { gainsAtLeast } from "../engine/exchange.ts";
import { HashTable, tableBytes } from "../engine/hash-table.ts";
import { deepen, rootMoves } from "../engine/root.ts";
import { MATE_BOUND } from "../engine/score.ts";
import { Search } from "../engine/search.ts";
import { Evaluator } from "../nnue/evaluator.ts";
import { parseNetwork } from "../nnue/network.ts";
import { legalMoves } from "../rules/moves.ts";
import { Position } from "../rules/position.ts";
import { DEFAULT_RULES } from "../rules/rule-set.ts";
import { findVerdict } from "../rules/verdict.ts";
import type { PlayedGame } from "./selfplay-file.ts";

const MAX_PLIES = 400;
/** Most games are called once a lead has held this long; the rest are played out, to teach mating. */
const WIN_CP = 1100;
const WIN_PLIES = 4;
const PLAYED_OUT_SHARE = 0.2;
/** A game is drawn after this many plies without a capture: sooner if the score is level. */
const LEVEL_CP = 25;
const LEVEL_QUIET_PLIES = 24;
const MAX_QUIET_PLIES = 70;

/** Plays the engine against itself at a fixed effort. A game depends on nothing but its arguments. */
export class SelfPlayer {
  private readonly search: Search;

  constructor(network: Uint8Array) {
    this.search = new Search(
      new Evaluator(parseNetwork(network)),
      new HashTable(new ArrayBuffer(tableBytes(0.5))),
    );
  }

  /** Makes a few random moves from `opening`, and then searches about `nodes` nodes for each move. */
  play(opening: Position, nodes: number, random: Random): PlayedGame {
    const search = this.search;
    const board = opening.toBoard(search.board);
    for (let left = Math.floor(random() * 5); left > 0; left--) {
      const moves = legalMoves(board).filter((move) => gainsAtLeast(board, move, -200));
      if (moves.length > 0) board.make(moves[Math.floor(random() * moves.length)]);
    }
    Position.fromBoard(board).toBoard(board).begin(board.side);
    search.table.clear();
    search.history.clear();
    const game: PlayedGame = {
      points: board.points.slice(),
      side: board.side,
      redResult: 1,
      moves: [],
      scores: [],
    };
    const winCp = random() < PLAYED_OUT_SHARE ? MATE_BOUND : WIN_CP;
    let leadPlies = 0;
    let levelPlies = 0;
    while (board.ply < MAX_PLIES && board.quietPlies() < MAX_QUIET_PLIES && levelPlies < LEVEL_QUIET_PLIES) {
      const verdict = findVerdict(board, DEFAULT_RULES);
      if (verdict) return { ...game, redResult: ["0-1", "1/2-1/2", "1-0"].indexOf(verdict.result) };
      search.table.beginSearch(board.ply);
      const moves = rootMoves(search, legalMoves(board));
      // Iterations are left to finish, and the last one takes about as long as all before it.
      deepen(search, moves, 1, new Budget({ softNodes: 0.7 * nodes, nodes: 6 * nodes }));
      const { move, score } = moves[0];
      game.moves.push(move);
      game.scores.push(score);
      const leader = Math.abs(score) < winCp ? 0 : Math.sign(board.side === 0 ? score : -score);
      leadPlies = leader * leadPlies > 0 ? leadPlies + leader : leader;
      if (Math.abs(leadPlies) >= WIN_PLIES) return { ...game, redResult: 1 + leader };
      board.make(move);
      levelPlies = Math.abs(score) <= LEVEL_CP && board.quietPlies() > 0 ? levelPlies + 1 : 0;
    }
    return game;
  }
}
