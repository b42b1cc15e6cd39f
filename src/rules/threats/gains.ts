// The ways in which the side to move could win material.
import { CHARIOT, kindOf, PAWN } from "../codes.ts";
import { checkers, reaches } from "../moves.ts";
import type { Lookahead } from "./lookahead.ts";
import { MATED, Melee, type Terms } from "./melee.ts";

/** The longest mate that makes a threat, or that spoils an offer to trade. */
export const MATE_CHECKS = 7;

const BY_ITSELF: Terms = { checks: 2, counterChecks: 0, counterplay: false, generous: false };
const IN_EARNEST: Terms = { checks: 2, counterChecks: 2, counterplay: true, generous: false };
const GENEROUSLY: Terms = { ...IN_EARNEST, generous: true };

/** A capture, or checks and then a capture, that wins material if the defender's own threats are left aside. */
export interface Gain {
  readonly line: readonly number[];
  readonly byChecks: boolean;
  /** Slots: the piece that moves first, the one that takes the victim, and all that move or give check. */
  readonly attacker: number;
  readonly taker: number;
  readonly team: readonly number[];
  readonly victim: number;
  readonly worth: number;
  /** Whether no capture elsewhere, opened by this one, takes the gain back. */
  readonly clean: boolean;
  /** What is left when the defender uses all its captures and checks, and whether that is level or better. */
  readonly net: number;
  readonly holds: boolean;
  /** Whether it takes more than one piece: the victim has a protector, real or not, or the line needs help. */
  readonly joint: boolean;
  /** Whether it is won by the exchange on its own point. */
  readonly simple: boolean;
}

/** Its methods must be called with the board as it was when it was built. */
export class Gains {
  readonly melee: Melee;
  private readonly look: Lookahead;
  private offered: number[] | undefined;

  constructor(look: Lookahead) {
    this.look = look;
    this.melee = new Melee(look);
  }

  all(): Gain[] {
    const { look, melee } = this;
    const captures = look.captures().filter((move) => melee.worthAt(move >> 8) > 0);
    const checks = look.checks().filter((move) => melee.worthAt(move >> 8) === 0);
    return [...captures, ...checks].flatMap((move) => this.gainBy(move) ?? []);
  }

  /** The defender's captures of a like piece that attacks it back, where the trade loses nothing. */
  trades(): number[] {
    const { look, melee } = this;
    const { board } = look;
    const isTrade = (move: number): boolean => {
      const kind = kindOf(board.squares[move & 255]);
      return (
        kind !== PAWN &&
        kind === kindOf(board.squares[move >> 8]) &&
        reaches(board, move >> 8, move & 255) &&
        melee.playOut(move, -1, BY_ITSELF).balance >= 0 &&
        !look.after(move, () => look.mates(MATE_CHECKS))
      );
    };
    this.offered ??= look.afterPass(() => look.captures().filter(isTrade));
    return this.offered;
  }

  private gainBy(move: number): Gain | undefined {
    const { melee } = this;
    const { board } = this.look;
    const from = move & 255;
    const to = move >> 8;
    const byChecks = melee.worthAt(to) === 0;
    const onItsPoint = byChecks ? 0 : melee.exchange(move);
    const alone = melee.playOut(move, 0, BY_ITSELF);
    if (onItsPoint <= 0 && alone.balance <= 0) return undefined;

    const outranked = kindOf(board.squares[to]) === CHARIOT && kindOf(board.squares[from]) !== CHARIOT;
    const guarded = !byChecks && !outranked && this.isCovered(move);
    // A piece that can trade itself off is not chased by its like, nor by a piece that needs that one's help.
    if (this.trades().some((trade) => (trade & 255) === to && (trade >> 8 === from || guarded)))
      return undefined;

    const net = melee.playOut(move, -1, IN_EARNEST).balance;
    if (net > MATED / 4) return undefined;
    // Checks that can be broken off at no cost are always level, so they must do better than that.
    const holds = byChecks ? net > 0 : net >= 0 || melee.playOut(move, -1, GENEROUSLY).balance >= 0;
    const simple = onItsPoint > 0 && alone.balance <= onItsPoint;
    const line = simple ? [move] : alone.line;
    const cast = this.castOf(line);
    const joint = guarded || (!simple && cast.team.length > 1);
    return {
      line,
      byChecks,
      attacker: board.slots[from],
      ...cast,
      clean: alone.balance > 0,
      net,
      holds,
      joint,
      simple,
    };
  }

  /** Whether any piece, pinned or not, could move to the point of this capture. */
  private isCovered(move: number): boolean {
    const { board } = this.look;
    return this.look.after(move, () =>
      board.points
        .subarray(board.side << 4, (board.side + 1) << 4)
        .some((point) => point !== 0 && reaches(board, point, move >> 8)),
    );
  }

  /** Who plays which part in a line. The victim is the greatest piece that is taken. */
  private castOf(line: readonly number[]): Pick<Gain, "taker" | "team" | "victim" | "worth"> {
    const { board } = this.look;
    const team = new Set<number>();
    let prize = { taker: 0, victim: 0, worth: 0 };
    for (const [index, move] of line.entries()) {
      const ours = index % 2 === 0;
      const worth = this.melee.worthAt(move >> 8);
      const taker = board.slots[move & 255];
      if (ours && worth > prize.worth) prize = { taker, victim: board.slots[move >> 8], worth };
      board.make(move);
      if (!ours) continue;
      team.add(taker);
      if (line.length > 1) for (const point of checkers(board, board.side)) team.add(board.slots[point]);
    }
    for (const _ of line) board.unmake();
    return { ...prize, team: [...team] };
  }
}
