// Plays out captures and checks, and counts the material by the mainland rules' scale.
import { GENERAL, HORSE, kindOf, PAWN, sideOf } from "../codes.ts";
import { halfOf } from "../geometry.ts";
import type { Lookahead } from "./lookahead.ts";

/** A chariot is two horses or cannons; a horse is more than two advisors or elephants. */
const WORTH = [0, 20, 20, 100, 200, 100];
/** A crossed pawn's worth floats. It is a gain to take one, but one given in an exchange must buy a chariot. */
const PAWN_WON = 3;
const PAWN_GIVEN = 190;
export const MATED = 10_000;
/** A capture is unsound if it allows a mate by this many checks; further into a fight, by that many. */
const SOUNDNESS_CHECKS = 3;
const MELEE_CHECKS = 2;
/** How many captures are followed away from the point of the last one. */
const MELEE_PLIES = 4;

export interface Terms {
  /** How many checks that take nothing the side may give before its first capture, and the defender at all. */
  readonly checks: number;
  readonly counterChecks: number;
  /** Whether the defender may also take what it could have taken anyway. */
  readonly counterplay: boolean;
  /** Whether a pawn won makes up for a horse or a cannon lost. */
  readonly generous: boolean;
}

export interface Outcome {
  /** For the side that made the first move. */
  readonly balance: number;
  readonly line: readonly number[];
}

const NOTHING: Outcome = { balance: 0, line: [] };

/** The side to move when it is built is the attacker, from whose seat pawns are valued. */
export class Melee {
  private readonly look: Lookahead;
  private readonly attacker: number;
  /** For each slot, the mask of the slots that it can win by an exchange on one point. */
  private readonly standing = new Int32Array(32);
  private terms: Terms = { checks: 0, counterChecks: 0, counterplay: false, generous: false };

  constructor(look: Lookahead) {
    const { board } = look;
    this.look = look;
    this.attacker = board.side;
    const note = (): void => {
      for (const move of look.captures()) {
        if (this.exchange(move) > 0)
          this.standing[board.slots[move & 255]] |= 1 << (board.slots[move >> 8] & 15);
      }
    };
    note();
    look.afterPass(note);
  }

  /** Whether the defender could win any of the attacker's slots in this mask. */
  endangers(slots: number): boolean {
    return this.standing.some((victims, slot) => slot >> 4 !== this.attacker && (victims & slots) !== 0);
  }

  /** What taking the piece on a point is worth; 0 for none, and for a pawn that has not crossed the river. */
  worthAt(point: number): number {
    const { board } = this.look;
    const piece = board.squares[point];
    if (kindOf(piece) !== PAWN) return WORTH[kindOf(piece)];
    if (halfOf(point) === sideOf(piece)) return 0;
    if (sideOf(piece) !== this.attacker) return this.terms.generous ? WORTH[HORSE] : PAWN_WON;
    return !this.terms.generous && board.moveAt(board.ply) >> 8 === point ? PAWN_GIVEN : PAWN_WON;
  }

  /** What a capture brings once both sides have recaptured on that point for as long as they please. */
  exchange(move: number): number {
    const { look } = this;
    const won = this.worthAt(move >> 8);
    return look.after(move, () => {
      if (look.mates(SOUNDNESS_CHECKS)) return -MATED;
      const replies = look.captures().filter((reply) => reply >> 8 === move >> 8);
      return won - Math.max(0, ...replies.map((reply) => this.exchange(reply)));
    });
  }

  /** What a move of either side brings over the whole board. Up to `floor`, the balance is only a bound. */
  playOut(move: number, floor: number, terms: Terms): Outcome {
    const usual = this.terms;
    this.terms = terms;
    const quiet = this.worthAt(move >> 8) === 0;
    const checks = quiet ? terms.checks - 1 : 0;
    const outcome = this.play(
      move,
      floor,
      MATED / 2,
      MELEE_PLIES + (quiet ? 1 : 0),
      checks,
      terms.counterChecks,
    );
    this.terms = usual;
    return outcome;
  }

  private play(
    move: number,
    alpha: number,
    beta: number,
    plies: number,
    ours: number,
    theirs: number,
  ): Outcome {
    const won = this.worthAt(move >> 8);
    const reply = this.look.after(move, () => this.best(won - beta, won - alpha, plies, theirs, ours));
    return { balance: won - reply.balance, line: [move, ...reply.line] };
  }

  /** Alpha-beta. `ours` and `theirs` are the quiet checks that the mover and the other side have left. */
  private best(alpha: number, beta: number, plies: number, ours: number, theirs: number): Outcome {
    const { look } = this;
    const { board } = look;
    const evading = look.inCheck();
    if (!evading && beta <= 0) return NOTHING;
    if (look.mates(plies >= MELEE_PLIES ? SOUNDNESS_CHECKS : MELEE_CHECKS))
      return { balance: MATED, line: [] };
    const last = board.moveAt(board.ply) >> 8;
    const roaming = plies > 0 && !look.spent;
    const moves = evading
      ? look.moves()
      : look.captures().filter((move) => move >> 8 === last || (roaming && this.belongs(move)));
    if (evading && moves.length > 0 && look.spent) return NOTHING;
    moves.sort((a, b) => this.worthAt(b >> 8) - this.worthAt(a >> 8));
    const forced = moves.length;
    if (!evading && roaming && ours > 0)
      moves.push(...look.checks().filter((move) => this.worthAt(move >> 8) === 0));
    let best: Outcome = evading ? { balance: -MATED, line: [] } : NOTHING;
    for (let i = 0; i < moves.length && best.balance < beta; i++) {
      const captures = board.squares[moves[i] >> 8] !== 0;
      // The attacker's checks only prepare its first capture.
      const checks = i >= forced ? ours - 1 : board.side === this.attacker && !evading ? 0 : ours;
      const outcome = this.play(
        moves[i],
        Math.max(alpha, best.balance),
        beta,
        plies - (captures ? 1 : 0),
        checks,
        theirs,
      );
      if (outcome.balance > best.balance) best = outcome;
    }
    return best;
  }

  /** Whether a capture on another point is part of this fight, rather than one that stood by itself. */
  private belongs(move: number): boolean {
    const { board } = this.look;
    const from = move & 255;
    if (this.worthAt(move >> 8) === 0) return false;
    const stood = (this.standing[board.slots[from]] >> (board.slots[move >> 8] & 15)) & 1;
    if (board.side !== this.attacker) return this.terms.counterplay || !stood;
    const kind = kindOf(board.squares[from]);
    return !stood && kind !== GENERAL && (kind !== PAWN || board.givesCheck(move));
  }
}
