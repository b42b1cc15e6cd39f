// The mainland (CXA 2020) ruling on repetition; docs/rules.md gives the procedure in words. The book leaves
// the labelling of a move to the arbiter's judgement, so this is an approximation.
import { mix32 } from "../../base/random.ts";
import { type Board, SLOT_PIECE } from "../board.ts";
import {
  ADVISOR,
  CANNON,
  CHARIOT,
  ELEPHANT,
  GENERAL,
  HORSE,
  kindOf,
  NO_MOVE,
  PAWN,
  pieceOf,
} from "../codes.ts";
import { checkDeed, type Deed, IDLE, NO_DEED, type RuleBook } from "../conduct.ts";
import { type Gain, Gains, MATE_CHECKS } from "../threats/gains.ts";
import { Lookahead } from "../threats/lookahead.ts";
import { attacksThroughout } from "./asian.ts";

const WITH_JOINT_CHASE = 1;
const UNBROKEN_ATTACK = 2;
const MOST_REMEMBERED = 20_000;

/** Deeds by position and the two moves around it. A search meets the same ones again and again. */
const remembered = new Map<number, Deed>();

const kindIn = (slot: number): number => kindOf(SLOT_PIECE[slot]);

function once<T>(find: () => T): () => T {
  let found: T | undefined;
  return () => (found ??= find());
}

/** A side's attacking material, in thirds of a horse. */
function forceOf(board: Board, side: number): number {
  const count = (kind: number): number => board.counts[pieceOf(side, kind)];
  return 6 * count(CHARIOT) + 3 * (count(HORSE) + count(CANNON)) + count(PAWN);
}

/** Judges one move that gives no check, from the position before it. The opponent's last move is on the board. */
class Hearing {
  private readonly board: Board;
  private readonly move: number;
  /** The slot of the piece that moves. */
  private readonly mover: number;
  private readonly evading: boolean;
  private readonly before: Lookahead;
  private readonly chances = once(() => new Gains(this.before));
  private readonly oldGains = once(() => this.chances().all());
  /** What the side threatened before the opponent's last move. */
  private readonly earlierGains = once(() => {
    const { board } = this;
    const last = board.moveAt(board.ply);
    board.unmake();
    const gains = board.inCheck() ? undefined : withTheMove(board, (look) => new Gains(look).all());
    board.make(last);
    return gains;
  });

  constructor(board: Board, move: number) {
    this.board = board;
    this.move = move;
    this.mover = board.slots[move & 255];
    this.evading = board.inCheck();
    this.before = new Lookahead(board);
  }

  deed(): Deed {
    const { board, move } = this;
    if (this.evading && kindIn(this.mover) === GENERAL) return NO_DEED;
    const chances = this.afterwards((look) => new Gains(look));
    const trades = this.afterwards(() => chances.trades());
    const mate = this.mateThreat(
      trades.filter((trade) => trade >> 8 === move >> 8).map((trade) => trade & 255),
    );
    if (mate !== undefined) return mate;

    const gains = this.afterwards(() => chances.all());
    const offers = once(() => trades.some((trade) => !this.chances().trades().includes(trade)));
    const chases = gains.filter(
      (gain) => gain.holds && !this.isExempt(gain) && this.isNew(gain, gains, offers),
    );
    const [plain, joint] = [false, true].map((wanted) =>
      chases.filter((gain) => this.isJoint(gain) === wanted).sort((a, b) => b.worth - a.worth),
    );
    // A plain chase that only comes out level does not hide a joint one.
    const chase = plain.find(({ net }) => net > 0) ?? joint.at(0) ?? plain.at(0);
    if (!chase) return NO_DEED;
    const label = joint.includes(chase) ? "joint-chase" : "chase";
    return this.before.after(move, () => ({
      label,
      attackers: chase.team.map((slot) => board.points[slot]),
      victim: board.points[chase.victim],
      threat: chase.line,
    }));
  }

  private afterwards<T>(find: (look: Lookahead) => T): T {
    return this.before.after(this.move, () => withTheMove(this.board, find));
  }

  /** `partners` stand ready to trade themselves for the piece that moved. */
  private mateThreat(partners: readonly number[]): Deed | undefined {
    const { board, move, before } = this;
    let checks = this.afterwards((look) => look.checks());
    if (this.evading) {
      const old = before.checks();
      checks = checks.filter(
        (check) => !old.includes(check) || before.firstMate([check], MATE_CHECKS) === NO_MOVE,
      );
    }
    // An offer to trade is idle even if declining it would be fatal, unless the piece has a mate of its own.
    const own = checks.filter(
      (check) => partners.length === 0 || ((check & 255) === move >> 8 && !partners.includes(check >> 8)),
    );
    return this.afterwards((look) => {
      const first = look.firstMate(own, MATE_CHECKS);
      const victim = board.points[(board.side ^ 1) << 4];
      if (first !== NO_MOVE)
        return { label: "mate-threat", attackers: [first & 255], victim, threat: [first] };
      return partners.length > 0 && look.firstMate(checks, MATE_CHECKS) !== NO_MOVE ? NO_DEED : undefined;
    });
  }

  /** Generals and pawns may attack by themselves; a weaker side's last piece may aim at the guards. */
  private isExempt({ attacker, taker, victim, joint }: Gain): boolean {
    const { board } = this;
    if ([GENERAL, PAWN].includes(kindIn(attacker)) && taker === attacker && !joint) return true;
    return (
      [ADVISOR, ELEPHANT].includes(kindIn(victim)) &&
      board.attackerCount(board.side) === 1 &&
      forceOf(board, board.side) < forceOf(board, board.side ^ 1)
    );
  }

  private isNew(gain: Gain, gains: readonly Gain[], offersTrade: () => boolean): boolean {
    if (gain.byChecks) {
      // Checks add nothing if a capture wins the same piece, or if more could be won before.
      if (gains.some((other) => other.holds && !other.byChecks && other.victim === gain.victim)) return false;
      if (this.oldGains().some((old) => old.holds && old.worth > gain.worth)) return false;
    }
    const was = this.oldGains().filter((old) => isSame(old, gain));
    if (was.length === 0) return true;
    if (was.some((old) => old.holds && old.net >= gain.net)) return false;
    // The move makes an old capture sound. That is a chase, but not in answering a check or offering a trade,
    // nor in parrying a move with which the opponent left its own piece loose.
    if (this.evading || offersTrade()) return false;
    const { board } = this;
    const loosened =
      board.points[gain.victim] !== board.moveAt(board.ply) >> 8 &&
      was.some((old) => old.clean && !old.byChecks) &&
      this.chances().melee.endangers(0xffff) &&
      this.earlierGains()?.every((earlier) => !isSame(earlier, gain));
    return !loosened;
  }

  private isJoint(gain: Gain): boolean {
    const { mover } = this;
    const leads = gain.attacker === mover || gain.taker === mover;
    if (leads) return gain.joint && (gain.simple || kindIn(gain.victim) !== CHARIOT);
    // One attacking piece steps out of danger, and so frees another to take what it could not before.
    const frees =
      [HORSE, CHARIOT, CANNON].includes(kindIn(mover)) &&
      this.chances().melee.endangers(1 << (mover & 15)) &&
      this.oldGains().some((old) => isSame(old, gain));
    return gain.joint || frees;
  }
}

/** Checks that win a piece repeat any older way of winning it; a capture repeats only itself. */
function isSame(old: Gain, gain: Gain): boolean {
  return old.victim === gain.victim && (gain.byChecks || (!old.byChecks && old.attacker === gain.attacker));
}

/** What `find` makes of the position if the side that has just moved could move again. */
function withTheMove<T>(board: Board, find: (look: Lookahead) => T): T {
  const look = new Lookahead(board);
  return look.afterPass(() => find(look));
}

function deedOf(board: Board, move: number): Deed {
  if (board.givesCheck(move)) {
    board.make(move);
    const deed = checkDeed(board);
    board.unmake();
    return deed;
  }
  const context = mix32(board.hashHigh() ^ move ^ (board.moveAt(board.ply) << 16));
  const key = board.hashLow() * 2 ** 21 + (context >>> 11);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const deed = remembered.get(key) ?? new Hearing(board, move).deed();
  remembered.set(key, deed);
  return deed;
}

/** The cycle is played once more, so that even its first move has the opponent's last one before it. */
function deedsOf(board: Board, side: number, start: number, untilIdle: boolean): Deed[] {
  const end = board.ply;
  const deeds: Deed[] = [];
  for (let ply = start + 1; ply <= end && !(untilIdle && deeds.at(-1) === NO_DEED); ply++) {
    const move = board.moveAt(ply);
    if (board.side === side) deeds.push(deedOf(board, move));
    board.make(move);
  }
  while (board.ply > end) board.unmake();
  return deeds;
}

export const mainland: RuleBook = {
  grade(board, side, start) {
    const deeds = deedsOf(board, side, start, true);
    if (deeds.includes(NO_DEED)) return IDLE;
    return deeds.some(({ label }) => label === "joint-chase") ? WITH_JOINT_CHASE : UNBROKEN_ATTACK;
  },
  estimate: (board, side, start) => (attacksThroughout(board, side, start) ? UNBROKEN_ATTACK : IDLE),
  deeds: (board, side, start) => deedsOf(board, side, start, false),
  allowsMixtures: false,
  redVariesUntil: 25,
  countedChecks: 10,
};
