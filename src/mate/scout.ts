// Depth-first proof-number search, for mates that are too long to reach by trying every move. It follows
// whichever line looks cheapest to prove. Each mate that it finds holds against every defence, but need not
// be the shortest, and its failing to find one proves nothing.
import type { Board } from "../rules/board.ts";
import { generateMoves, legalMoves, MAX_MOVES } from "../rules/moves.ts";
import { BLACK_TO_MOVE_HIGH, BLACK_TO_MOVE_LOW, KEYS } from "../rules/zobrist.ts";
import { Guesses } from "./guesses.ts";
import { shortestLine } from "./line.ts";
import { CHECKS_ONLY } from "./memory.ts";
import { IMPOSSIBLE, ProofTable } from "./proof-table.ts";
import { MAX_PLIES, type MateSearch } from "./search.ts";
import { mightEvade } from "./threats.ts";

/** A new position is first searched for a mate by checks of this length, and for a threat of one. */
const LEAF_MOVES = 3;
const THREAT_MOVES = 2;
/** One defence refutes most of the attacker's moves, so all but the hardest count for only this share. */
const SIBLING_SHARE = 0.17;
/** A line is followed until it looks this many times harder than the next best, to save switching. */
const PERSISTENCE = 1.18;
/** A visit takes about as long as this many nodes of the exhaustive search. */
const VISIT_NODES = 2;

export class Scout {
  private readonly search: MateSearch;
  private readonly board: Board;
  private readonly guesses: Guesses;
  private table = new ProofTable();
  private most = 0;
  // For each move at each ply: the numbers of the position after it, and its length if it is proved.
  private readonly moves = new Int32Array(MAX_PLIES * MAX_MOVES);
  private readonly proofs = new Int32Array(MAX_PLIES * MAX_MOVES);
  private readonly disproofs = new Int32Array(MAX_PLIES * MAX_MOVES);
  private readonly lengths = new Int32Array(MAX_PLIES * MAX_MOVES);
  /** The low hash at each ply of the current line. */
  private readonly path = new Int32Array(MAX_PLIES);

  constructor(search: MateSearch) {
    this.search = search;
    this.board = search.board;
    this.guesses = new Guesses(search.board);
  }

  /**
   * The length of a mate in at most `most` moves from the search's root, or -1 if the scout gives up. Run it
   * inside `MateSearch.limited`; a later call with the same `most` takes up the work.
   */
  find(most: number): number {
    if (most !== this.most) this.table = new ProofTable();
    this.most = most;
    // The root's numbers go in the last cell, which no list of moves reaches.
    const cell = this.moves.length - 1;
    this.visit(IMPOSSIBLE, IMPOSSIBLE, cell);
    return this.proofs[cell] === 0 ? this.lengths[cell] : -1;
  }

  /** The longest line of the proof that `find` has just completed. */
  line(length: number): number[] {
    const { board } = this;
    const attacking = (board.ply & 1) === 0;
    const wanted = attacking ? length - 1 : length;
    if (attacking && length <= LEAF_MOVES && this.search.deepen(length, CHECKS_ONLY) === length) {
      return shortestLine(this.search, length, CHECKS_ONLY);
    }
    for (const move of legalMoves(board)) {
      const entry = this.entryAfter(move);
      if (entry < 0 || this.table.proof(entry) !== 0 || this.table.detail(entry) !== wanted) continue;
      board.make(move);
      const rest = this.line(wanted);
      board.unmake();
      return [move, ...rest];
    }
    return [];
  }

  /** Works on the board's position until one of its numbers reaches its limit, and leaves them in `cell`. */
  private visit(proofLimit: number, disproofLimit: number, cell: number): void {
    const { board, search, table } = this;
    const attacking = (board.ply & 1) === 0;
    const left = this.most - ((board.ply + 1) >> 1);
    search.count(VISIT_NODES);
    const entry = table.find(board.hashLow(), board.hashHigh());
    if (entry >= 0 && table.proof(entry) === 0) {
      // Another line has proved it since it was listed. Proofs are never rewritten, since others rest on them.
      if (table.detail(entry) <= left) this.fill(cell, 0, table.detail(entry));
      else this.fill(cell, IMPOSSIBLE, 0);
      return;
    }
    let threatened = entry >= 0 && table.threatens(entry);
    if (attacking && entry < 0) {
      const length = search.deepen(Math.min(LEAF_MOVES, left), CHECKS_ONLY);
      if (length >= 0) {
        this.record(cell, false, 0, length);
        return;
      }
    }
    if (table.full || (attacking && (left === 0 || board.attackerCount(board.side) === 0))) {
      this.record(cell, false, IMPOSSIBLE, 0);
      return;
    }
    if (!attacking && entry < 0 && !board.inCheck()) {
      board.pass();
      threatened = search.deepen(Math.min(THREAT_MOVES, left), CHECKS_ONLY) >= 0;
      board.unpass();
    }
    const start = board.ply * MAX_MOVES;
    const end = this.list(start, threatened, attacking ? left - 1 : left);

    // The mover needs only its cheapest move to succeed, and fails only if all of them do.
    const own = attacking ? this.proofs : this.disproofs;
    const other = attacking ? this.disproofs : this.proofs;
    const ownLimit = attacking ? proofLimit : disproofLimit;
    const otherLimit = attacking ? disproofLimit : proofLimit;
    const share = attacking ? SIBLING_SHARE : 1;
    for (let tried = false; ; tried = true) {
      let best = -1;
      let least = IMPOSSIBLE;
      let next = IMPOSSIBLE;
      let hardest = 0;
      let sum = 0;
      for (let i = start; i < end; i++) {
        if (own[i] < least) {
          next = least;
          least = own[i];
          best = i;
        } else if (own[i] < next) next = own[i];
        sum += other[i];
        if (other[i] > hardest) hardest = other[i];
      }
      const total =
        hardest === IMPOSSIBLE ? IMPOSSIBLE : Math.min(IMPOSSIBLE - 1, hardest + (sum - hardest) * share) | 0;
      if (least >= ownLimit || total >= otherLimit) {
        const proof = attacking ? least : total;
        if (tried && best >= 0 && (attacking ? proof === 0 : proof >= proofLimit)) {
          this.guesses.learn(this.moves, start, end, best);
        }
        this.record(
          cell,
          threatened,
          proof,
          proof === 0 ? this.lengthOf(start, end) : attacking ? total : least,
        );
        return;
      }
      const slack = otherLimit - total;
      const ownShare = Math.min(ownLimit, next * PERSISTENCE + 2) | 0;
      const otherShare =
        otherLimit === IMPOSSIBLE
          ? IMPOSSIBLE
          : Math.min(
              IMPOSSIBLE,
              1 + Math.min(slack + hardest + (hardest - other[best]) * share, other[best] + slack / share),
            ) | 0;
      board.make(this.moves[best]);
      this.visit(attacking ? ownShare : otherShare, attacking ? otherShare : ownShare, best);
      board.unmake();
    }
  }

  /** Lists the legal moves with their numbers. After each, the attacker has `left` moves. */
  private list(start: number, threatened: boolean, left: number): number {
    const { board, table, guesses, moves, proofs, disproofs } = this;
    const generated = generateMoves(board, moves, start);
    const evading = board.inCheck();
    this.path[board.ply] = board.hashLow();
    guesses.survey();
    let end = start;
    for (let i = start; i < generated; i++) {
      const move = moves[i];
      if ((evading && !mightEvade(board, move)) || !board.isLegal(move)) continue;
      const entry = this.entryAfter(move);
      moves[end] = move;
      if (entry >= 0 && table.proof(entry) === 0 ? table.detail(entry) > left : this.repeats(move)) {
        this.fill(end, IMPOSSIBLE, 0);
      } else if (entry >= 0) this.fill(end, table.proof(entry), table.detail(entry));
      else {
        guesses.guess(move, threatened);
        proofs[end] = guesses.proof;
        disproofs[end] = guesses.disproof;
      }
      end++;
    }
    return end;
  }

  private lengthOf(start: number, end: number): number {
    const attacking = (this.board.ply & 1) === 0;
    let length = attacking ? IMPOSSIBLE : 0;
    for (let i = start; i < end; i++) {
      if (this.proofs[i] !== 0) continue;
      length = attacking ? Math.min(length, this.lengths[i] + 1) : Math.max(length, this.lengths[i]);
    }
    return length;
  }

  private record(cell: number, threatened: boolean, proof: number, detail: number): void {
    this.table.store(this.board.hashLow(), this.board.hashHigh(), threatened, proof, detail);
    this.fill(cell, proof, detail);
  }

  private fill(cell: number, proof: number, detail: number): void {
    this.proofs[cell] = proof;
    this.disproofs[cell] = proof === 0 ? IMPOSSIBLE : detail;
    this.lengths[cell] = detail;
  }

  /** What a move does to one half of the hash, apart from passing the turn. */
  private hashChange(move: number, half: number): number {
    const { squares } = this.board;
    const from = move & 255;
    const to = move >> 8;
    const piece = squares[from] << 8;
    return (
      KEYS[((piece | from) << 1) + half] ^
      KEYS[((piece | to) << 1) + half] ^
      KEYS[(((squares[to] << 8) | to) << 1) + half]
    );
  }

  private entryAfter(move: number): number {
    return this.table.find(
      this.board.hashLow() ^ BLACK_TO_MOVE_LOW ^ this.hashChange(move, 0),
      this.board.hashHigh() ^ BLACK_TO_MOVE_HIGH ^ this.hashChange(move, 1),
    );
  }

  private repeats(move: number): boolean {
    const { board, path } = this;
    if (board.quietPlies() < 3) return false;
    const low = board.hashLow() ^ BLACK_TO_MOVE_LOW ^ this.hashChange(move, 0);
    for (let ply = board.ply - 3; ply >= 0 && ply >= board.ply - board.quietPlies(); ply -= 2) {
      if (path[ply] === low) return true;
    }
    return false;
  }
}
