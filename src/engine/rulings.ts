import { mix32 } from "../base/random.ts";
import type { Board } from "../rules/board.ts";
import { hasLegalMove, legalMoves } from "../rules/moves.ts";
import { bookOf, checksThroughout, countedPlies, cycleStart, ruleOnCycle } from "../rules/repetition.ts";
import { DEFAULT_RULES, RULE_BOOKS, type RuleSet } from "../rules/rule-set.ts";
import { INFINITE, MATE, MAX_PLY, NO_SCORE, PERPETUAL } from "./score.ts";

/** Further from the root than this, and nearer the tips than this, a rule book may guess at its ruling. */
const EXACT_PLIES = 4;
const EXACT_DEPTH = 3;

/** Searches the position on the board, as a node of the tree. */
type SearchNode = (alpha: number, beta: number, depth: number, ply: number) => number;

/** What the rule set means for a search: the scores that it dictates, and the moves that it punishes. */
export class Rulings {
  /** The game is drawn when this many plies have passed without a capture, or a few more after many checks. */
  noCapturePlies = 2 * DEFAULT_RULES.noCaptureMoves;
  private countedLimit = this.noCapturePlies;
  private repetitions = DEFAULT_RULES.repetitions;
  private book = bookOf(DEFAULT_RULES);
  /** Keeps the scores of one rule book from being used under another. */
  private bookSalt = 0;
  private readonly board: Board;
  private readonly searchNode: SearchNode;
  /**
   * For each ply, what to mix into the hash table's key. After an offending lap, the same moves lead to other
   * rulings than they did before it, so their scores are kept apart until the next capture.
   */
  readonly salts = new Int32Array(MAX_PLY + 1);
  /** For each ply, 1 while its node is being searched in spite of an offending lap. */
  private readonly reprieved = new Uint8Array(MAX_PLY + 1);

  constructor(board: Board, searchNode: SearchNode) {
    this.board = board;
    this.searchNode = searchNode;
  }

  /** Sets the rules for searches from the position now on the board. */
  follow(rules: RuleSet): void {
    const board = this.board;
    const quietPlies = board.quietPlies();
    const limit = 2 * Math.min(rules.noCaptureMoves, 10_000);
    this.repetitions = rules.repetitions;
    this.book = bookOf(rules);
    this.bookSalt = Math.imul(RULE_BOOKS.indexOf(rules.ruleBook), 0x2f0b4c47);
    const counted = countedPlies(board, this.book);
    // A game that goes on past the limit is being played under other rules: assume that it has longer to run.
    this.countedLimit = counted < limit ? limit : counted + limit;
    this.noCapturePlies = this.countedLimit + quietPlies - counted;
    // The game's own laps count too: the salt stands for the moves up to its latest repetition.
    let salt = 0;
    for (let ply = board.ply; ply > Math.max(0, board.ply - quietPlies); ply--) {
      if (salt !== 0 || board.previousOccurrence(ply) >= 0) salt = mix32(salt + board.moveAt(ply));
    }
    this.salts[0] = salt ^ this.bookSalt;
  }

  /** The score that the rules give a node, or `NO_SCORE`. Every node but the root must ask. */
  score(alpha: number, beta: number, depth: number, ply: number): number {
    const { board, salts } = this;
    const quietPlies = board.quietPlies();
    if (quietPlies === 0) {
      salts[ply] = this.bookSalt;
      return board.attackerCount(0) + board.attackerCount(1) === 0 ? this.drawUnlessMated(ply) : NO_SCORE;
    }
    const previous = quietPlies < 4 ? -1 : board.previousOccurrence(board.ply);
    if (previous < 0) salts[ply] = salts[ply - 1];
    else if (this.reprieved[ply] === 0) {
      const score = this.scoreLap(previous, alpha, beta, depth, ply);
      if (score !== NO_SCORE) return score;
    }
    return quietPlies >= this.noCapturePlies && this.hasExpired() ? this.drawUnlessMated(ply) : NO_SCORE;
  }

  /**
   * The most that a move at the root can score. It tries every reply, so that no pruning, hash entry or
   * oversight can hide a ruling two plies away.
   */
  ceilingOf(move: number): number {
    const board = this.board;
    let ceiling = INFINITE;
    board.make(move);
    const atOnce = this.refereeRuling();
    if (atOnce === 1) ceiling = 1 - MATE;
    // Only a move that could be undone, after three more such, can lead to a repetition.
    if (atOnce === undefined && Math.min(board.ply, board.quietPlies()) >= 4 * this.repetitions - 5) {
      for (const reply of legalMoves(board)) {
        board.make(reply);
        const ruling = this.refereeRuling();
        if (ruling !== undefined && ruling <= 0) ceiling = Math.min(ceiling, ruling * (MATE - 2));
        board.unmake();
      }
    }
    board.unmake();
    return ceiling;
  }

  /**
   * The position also stood at ply `previous`. A lap within the tree is judged the first time round, since
   * whoever chose it once would choose it again: unless the rules let an offender follow it with another kind
   * of lap, and so make the whole legal. Such a mixture can always begin with its chase, so only a chase is
   * given a second lap; and checks from the root, where every move needs a score of its own.
   * @host
   */
  private scoreLap(previous: number, alpha: number, beta: number, depth: number, ply: number): number {
    const { board, book, salts } = this;
    const quick = ply > EXACT_PLIES && depth < EXACT_DEPTH;
    const ruled = this.refereeRuling(quick);
    if (ruled !== undefined) return Math.imul(ruled, MATE - ply);
    const root = board.ply - ply;
    if (!book.allowsMixtures) {
      salts[ply] = salts[ply - 1];
      return previous < root
        ? NO_SCORE
        : Math.imul(ruleOnCycle(board, previous, book, quick), PERPETUAL - ply);
    }
    const earlier = board.previousOccurrence(previous);
    if (earlier >= root) return Math.imul(ruleOnCycle(board, earlier, book), PERPETUAL - ply);
    const ruling = ruleOnCycle(board, previous, book);
    if (ruling === 0 && previous >= root) return 0;
    const offender = ruling > 0 ? board.side ^ 1 : board.side;
    if (previous > root && checksThroughout(board, offender, previous))
      return Math.imul(ruling, PERPETUAL - ply);

    const closesLap = ruling !== 0 && board.previousOccurrence(board.ply - 1) < 0;
    salts[ply] = salts[ply - 1] ^ (closesLap ? board.hashHigh() : 0);
    if (previous < root) return NO_SCORE;
    // Whatever is better than a draw, the offender could have played a lap earlier.
    if (ruling > 0 ? beta <= 0 : alpha >= 0) return 0;
    this.reprieved[ply] = 1;
    const score = this.searchNode(alpha, beta, depth, ply);
    this.reprieved[ply] = 0;
    return ruling > 0 ? Math.max(0, score) : Math.min(0, score);
  }

  /** The ruling on a repetition that stands on the board, for the side to move. */
  private refereeRuling(quick = false): number | undefined {
    const start = cycleStart(this.board, this.repetitions);
    return start < 0 ? undefined : ruleOnCycle(this.board, start, this.book, quick);
  }

  /** @host */
  private hasExpired(): boolean {
    return countedPlies(this.board, this.book) >= this.countedLimit;
  }

  /** @host */
  private drawUnlessMated(ply: number): number {
    return hasLegalMove(this.board) ? 0 : ply - MATE;
  }
}
