import { type Board, FIRST_SLOT } from "../rules/board.ts";
import { HORSE, PAWN } from "../rules/codes.ts";
import { HORSE_LEG, RELATION, SAME_LINE } from "../rules/geometry.ts";
import { generateCaptures, generateQuiets, isGenerated, MAX_MOVES } from "../rules/moves.ts";
import { cheapestAttacker, gainsAtLeast, valueAt } from "./exchange.ts";
import type { History } from "./history.ts";

// The stages, in order. Most nodes are cut off before their quiet moves are ever generated.
const HASH_MOVE = 0;
const FIND_CAPTURES = 1;
const GOOD_CAPTURES = 2;
const KILLER = 3;
const FIND_QUIETS = 4;
const QUIETS = 5;
const BAD_CAPTURES = 6;

/** For `general - point + 256`: whether a piece that arrives on the point might give check. */
export const AIMS = RELATION.map((relation, step) => (relation & SAME_LINE) | HORSE_LEG[step]);

/** What a capture must win to count as a threat. */
const THREAT_CP = 100;

function withBonus(entry: number, bonus: number): number {
  return (Math.min(32_767, (entry >> 16) + bonus) << 16) | (entry & 0xffff);
}

/** Hands out the generated moves of one node, likeliest first. The search keeps one for each ply. */
export class MovePicker {
  private readonly board: Board;
  private readonly history: History;
  private readonly ply: number;
  /** `score << 16 | move`. Captures that lose material gather at the front as they are found. */
  private readonly list = new Int32Array(MAX_MOVES);
  /** The moves that the search has tried here, for it to penalise. */
  readonly tried = new Int32Array(MAX_MOVES);
  /** The score by which the last move was ordered. For a quiet move it is its history, with any bonus. */
  merit = 0;
  private stage = HASH_MOVE;
  private hashMove = 0;
  private killer = 0;
  private cursor = 0;
  private end = 0;
  private badCount = 0;
  private badCursor = 0;
  private quiets = true;
  private badCaptures = true;
  private checksOnly = false;

  constructor(board: Board, history: History, ply: number) {
    this.board = board;
    this.history = history;
    this.ply = ply;
  }

  /** Starts a node. Unless `everything` is set, it gives only captures that do not lose material. */
  start(hashMove: number, everything: boolean): void {
    this.stage = HASH_MOVE;
    this.merit = 0;
    this.hashMove = hashMove;
    this.killer = 0;
    this.badCount = 0;
    this.badCursor = 0;
    this.quiets = everything;
    this.badCaptures = everything;
    this.checksOnly = false;
  }

  /** Of the quiet moves, gives only those that check. */
  onlyChecks(): void {
    this.checksOnly = true;
  }

  skipQuiets(): void {
    this.quiets = false;
  }

  /** The next move, or 0. */
  next(): number {
    const { board, list } = this;
    if (this.stage === HASH_MOVE) {
      this.stage = FIND_CAPTURES;
      const move = this.hashMove;
      if (move !== 0 && (this.quiets || board.squares[move >> 8] !== 0) && isGenerated(board, move))
        return move;
    }
    if (this.stage === FIND_CAPTURES) this.findCaptures();
    if (this.stage === GOOD_CAPTURES) {
      while (this.cursor < this.end) {
        const move = this.takeBest();
        if (move === this.hashMove) continue;
        // An even trade of horse and cannon is not a loss.
        if (gainsAtLeast(board, move, -40)) return move;
        list[this.badCount++] = move;
      }
      this.stage = KILLER;
    }
    if (this.quiets) {
      if (this.stage === KILLER) {
        this.stage = FIND_QUIETS;
        const move = this.history.killers[this.ply];
        if (move !== this.hashMove && board.squares[move >> 8] === 0 && isGenerated(board, move)) {
          this.killer = move;
          this.merit = Math.max(
            this.history.tuning.killerMerit,
            this.history.quietScore(board, move, this.ply),
          );
          return move;
        }
      }
      if (this.stage === FIND_QUIETS) this.findQuiets();
      while (this.stage === QUIETS && this.cursor < this.end) {
        const move = this.takeBest();
        if (move !== this.hashMove && move !== this.killer) return move;
      }
    }
    this.stage = BAD_CAPTURES;
    return this.badCaptures && this.badCursor < this.badCount ? list[this.badCursor++] : 0;
  }

  private findCaptures(): void {
    const { board, list, history } = this;
    const end = generateCaptures(board, board.side, list, 0);
    for (let i = 0; i < end; i++) {
      const move = list[i];
      list[i] =
        ((16 * valueAt(board, move >> 8) -
          (valueAt(board, move & 255) >> 2) +
          history.captureScore(board, move)) <<
          16) |
        move;
    }
    this.cursor = 0;
    this.end = end;
    this.stage = GOOD_CAPTURES;
  }

  private findQuiets(): void {
    const { board, list, history, ply } = this;
    const start = this.badCount;
    let end = generateQuiets(board, board.side, list, start);
    // Checks decide games here far more often than in Western chess, and have few replies to search.
    const general = board.points[(board.side ^ 1) << 4];
    let checksEnd = start;
    for (let i = start; i < end; i++) {
      const move = list[i];
      if (AIMS[256 + general - (move >> 8)] === 0 || !board.givesCheck(move)) continue;
      list[i] = list[checksEnd];
      list[checksEnd++] = move;
    }
    if (this.checksOnly) end = checksEnd;
    history.rankQuiets(board, list, start, end, ply);
    const { checkBonus, escapeBonus } = history.tuning;
    for (let i = start; i < checksEnd; i++) list[i] = withBonus(list[i], checkBonus);
    const threatened = checksEnd < end ? this.threatenedSlots() : 0;
    for (let i = checksEnd; threatened !== 0 && i < end; i++) {
      if (((threatened >> board.slots[list[i] & 255]) & 1) !== 0) list[i] = withBonus(list[i], escapeBonus);
    }
    this.cursor = start;
    this.end = end;
    this.stage = QUIETS;
  }

  /** A bit for the slot of each of the mover's horses, chariots and cannons that stands to be lost. */
  private threatenedSlots(): number {
    const { board } = this;
    const own = board.side << 4;
    let slots = 0;
    for (let slot = own + FIRST_SLOT[HORSE]; slot < own + FIRST_SLOT[PAWN]; slot++) {
      const point = board.points[slot];
      const attacker = point === 0 ? 0 : cheapestAttacker(board, point, board.side ^ 1);
      if (attacker !== 0 && gainsAtLeast(board, (point << 8) | attacker, THREAT_CP)) slots |= 1 << slot;
    }
    return slots;
  }

  private takeBest(): number {
    const { list, end } = this;
    const first = this.cursor++;
    // The maximum of `score << 7 | index`, found without the branches that a processor would mispredict.
    let top = ((list[first] >> 16) << 7) | first;
    for (let i = first + 1; i < end; i++) {
      const lead = ((((list[i] >> 16) << 7) | i) - top) | 0;
      top = (top + (lead & ~(lead >> 31))) | 0;
    }
    const best = list[top & 127];
    list[top & 127] = list[first];
    this.merit = best >> 16;
    return best & 0xffff;
  }
}
