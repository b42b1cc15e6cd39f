import type { Board } from "../rules/board.ts";
import {
  ADVISOR,
  CANNON,
  CHARIOT,
  COLORS,
  decodeSquare,
  GENERAL,
  HORSE,
  originOf,
  sideOf,
} from "../rules/codes.ts";
import { reaches } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import type { Color, Move } from "../rules/types.ts";
import {
  after,
  copyOf,
  destinations,
  exchangeGain,
  generalOf,
  kindAt,
  mateThreat,
  piecesOf,
  protectors,
  sideAt,
  takers,
  threatens,
  threatOn,
  VALUES,
  valueAt,
} from "./attacks.ts";
import { isTarget, lineThrough, pinOn } from "./lines.ts";
import { balance, capturesIn, withoutTrades } from "./material.ts";
import { Replay } from "./replay.ts";
import { type Motif, TACTICS, type Tactic, type TacticName } from "./types.ts";

/** A move further than this from a capture is not taken for its cause. */
const LONGEST_FUSE_PLIES = 6;

/** One of the winner's moves, up to and including the one that takes the prize. */
interface Moment {
  replay: Replay;
  index: number;
  /** The index of the move that takes the prize. */
  capture: number;
  loser: number;
  /** The boards before and after the move. */
  before: Board;
  board: Board;
  from: number;
  to: number;
  /** Where the prize and the piece that will take it stand before the move. */
  prize: number;
  taker: number;
}

/** The pieces of a tactic that the move brings about, by their points before the move. */
type Finder = (moment: Moment) => number[] | undefined;

/** Where the piece that will take the prize stands after the move. */
const takerAfter = ({ from, to, taker }: Moment): number => (taker === from ? to : taker);

/** Whether the move begins the attack that wins the prize. */
function opensAttack(moment: Moment): boolean {
  const { index, capture, before, board, prize, taker } = moment;
  return index < capture && threatens(board, takerAfter(moment), prize) && !threatens(before, taker, prize);
}

/** Whether a piece is attacked, and is lost wherever it goes. */
function isTrapped(board: Board, point: number): boolean {
  if (![HORSE, CHARIOT, CANNON].includes(kindAt(board, point)) || threatOn(board, point) === 0) return false;
  if (board.isAttacked(sideAt(board, point))) return false;
  return destinations(board, point).every((to) => {
    const taken = board.squares[to] ? valueAt(board, to) : 0;
    return after(board, point, to, () => threatOn(board, to)) > taken;
  });
}

const FINDERS: Record<Exclude<TacticName, "ignored-threat">, Finder> = {
  "winning-check"(moment) {
    const { replay, index, capture, board, loser, from, prize } = moment;
    if (!replay.checks(index) || capture !== index + 2 || replay.to(capture) !== prize) return undefined;
    return opensAttack(moment) ? [from, generalOf(board, loser), prize] : undefined;
  },

  fork(moment) {
    const { before, board, loser, from, to, prize, taker } = moment;
    if (taker !== from || !opensAttack(moment)) return undefined;
    const other = piecesOf(board, loser).find(
      (point) =>
        point !== prize &&
        isTarget(board, point) &&
        threatens(board, to, point) &&
        !threatens(before, from, point),
    );
    return other ? [from, prize, other] : undefined;
  },

  skewer({ replay, index, capture, before, board, loser, from, to, prize, taker }) {
    if (taker !== from || capture !== index + 2 || replay.to(capture) !== prize) return undefined;
    for (const front of piecesOf(board, loser)) {
      if (!threatens(board, to, front) || threatens(before, from, front)) continue;
      const behind = lineThrough(board, front).find(({ striker }) => striker === to)?.behind;
      if (!behind || kindAt(board, behind) === GENERAL) continue;
      const dearer = kindAt(board, front) === GENERAL || valueAt(board, front) >= valueAt(board, behind);
      const gaveWay = behind === prize && replay.from(index + 1) === front;
      const stoodFast = front === prize && replay.from(index + 1) === behind;
      if (dearer && (gaveWay || stoodFast)) return [from, front, behind];
    }
    return undefined;
  },

  "discovered-attack"(moment) {
    const { index, capture, before, board, loser, from, to, prize, taker } = moment;
    if (capture > index + 2) return undefined;
    const lifted = copyOf(before, loser, from);
    const targets = piecesOf(board, loser).filter((point) => isTarget(board, point));
    const strikesToo = (other: number): boolean =>
      before.squares[to] !== 0 || targets.some((point) => point !== other && threatens(board, to, point));
    for (const uncovered of piecesOf(lifted, loser ^ 1)) {
      for (const target of targets) {
        if (reaches(before, uncovered, target) || !reaches(lifted, uncovered, target)) continue;
        if (!threatens(board, uncovered, target)) continue;
        // One of the two pieces takes the prize, while the other keeps the loser busy.
        const wins =
          target === prize
            ? taker === uncovered && strikesToo(target)
            : taker === from && (index === capture ? threatOn(board, to) > 0 : opensAttack(moment));
        if (wins) return [from, uncovered, target];
      }
    }
    return undefined;
  },

  pin(moment) {
    const { replay, index, capture, before, board, loser, from, to, prize } = moment;
    if (index === capture) {
      // The piece looks protected, but what protects it may not leave its line.
      if (takers(board, to).some((point) => !pinOn(board, point, valueAt(board, to)))) return undefined;
      const guards = piecesOf(board, loser).filter((point) => reaches(board, point, to));
      const pins = guards.map((point) => pinOn(before, point, valueAt(board, to)));
      return pins.find((pin) => pin && pin[0] !== from);
    }
    if (replay.to(capture) !== prize || replay.checks(index) || threatOn(board, prize) === 0)
      return undefined;
    const pin = pinOn(board, prize, threatOn(board, prize));
    if (!pin || !(pin[0] === to || opensAttack(moment))) return undefined;
    const dearer = kindAt(board, pin[2]) === GENERAL || valueAt(board, pin[2]) > valueAt(board, prize);
    const line = pin.map((point) => (point === to ? from : point));
    return dearer || !threatens(board, pin[0], prize) ? line : undefined;
  },

  "trapped-piece"({ index, capture, before, board, from, prize }) {
    if (index === capture || threatOn(before, prize) > 0 || !isTrapped(board, prize)) return undefined;
    return pinOn(board, prize, Infinity) ? undefined : [from, prize];
  },

  "removed-defender"({ replay, index, capture, before, board, from, to, prize, taker }) {
    if (capture !== index + 2 || replay.to(capture) !== prize || taker === from) return undefined;
    if (!reaches(before, taker, prize) || threatens(before, taker, prize)) return undefined;
    const guards = protectors(before, taker, prize);
    const left = protectors(replay.boards[capture], taker, prize);
    if (guards.includes(to)) return left.length < guards.length ? [from, to, prize] : undefined;
    const [guard, gone] = [replay.from(index + 1), replay.to(index + 1)];
    const forced = gone === to || replay.checks(index) || threatens(board, to, guard);
    return guards.includes(guard) && forced && !left.includes(gone) ? [from, guard, prize] : undefined;
  },

  "mate-threat"({ replay, index, capture, before, board, loser, from }) {
    if (index === capture || capture > index + 4 || mateThreat(board, loser ^ 1) === undefined)
      return undefined;
    const parried = mateThreat(replay.boards[index + 2], loser ^ 1) === undefined;
    return parried && mateThreat(before, loser ^ 1) === undefined
      ? [from, generalOf(board, loser)]
      : undefined;
  },

  "unprotected-piece"({ index, capture, board, loser, from, to }) {
    if (index !== capture || index > 1) return undefined;
    const guarded = piecesOf(board, loser).some((point) => reaches(board, point, to));
    return guarded ? undefined : [from, to];
  },

  "underprotected-piece"({ index, capture, before, board, from, to }) {
    if (index !== capture || index > 1 || takers(board, to).length === 0) return undefined;
    return threatens(before, from, to) ? [from, to] : undefined;
  },
};

/** The index of the move that takes the dearest piece that `side` wins in a line, if it comes out ahead. */
function prizeIndex(replay: Replay, side: number): number | undefined {
  const captures = capturesIn(replay);
  const last = replay.length - 1;
  const exposed = replay.end.side !== side && last >= 0 ? threatOn(replay.end, replay.to(last)) : 0;
  if (balance(captures, side) <= exposed) return undefined;
  return withoutTrades(captures).find(({ piece }) => sideOf(piece) !== side)?.index;
}

/** The threat that stood before the loser's first move, and that the winner's reply carries out. */
function ignoredThreat(replay: Replay, capture: number | undefined): number[] | undefined {
  const [before, board] = replay.boards;
  const [from, to] = [replay.from(1), replay.to(1)];
  if (before.inCheck()) return undefined;
  if (capture === 1 && replay.to(0) !== to && threatens(before, from, to)) return [from, to];
  const mate = mateThreat(before, board.side) === undefined ? undefined : mateThreat(board, board.side);
  return mate && originOf(mate) === from ? [from, generalOf(board, before.side)] : undefined;
}

/**
 * The tactics by which `winner` wins material in a line, the most telling first; none if it wins nothing. An
 * ignored threat is found only in a line that starts with the loser's move. The line is taken for best
 * play. Throws an `InputError` if a move is illegal.
 */
export function findTactics(start: Position, line: readonly Move[], winner: Color = start.turn): Tactic[] {
  const replay = new Replay(start, line);
  const side = COLORS.indexOf(winner);
  const first = start.turn === winner ? 0 : 1;
  const capture = prizeIndex(replay, side);
  const found = new Map<TacticName, Tactic>();
  const note = (name: TacticName, index: number, points: number[] | undefined): void => {
    const squares = points?.map((point) => decodeSquare(replay.follow(point, index, first)));
    if (squares && !found.has(name)) found.set(name, { name, squares, index });
  };
  if (first === 1 && line.length > 1) note("ignored-threat", 1, ignoredThreat(replay, capture));
  for (let index = first; capture !== undefined && index <= capture; index += 2) {
    if (index < capture - LONGEST_FUSE_PLIES) continue;
    const moment: Moment = {
      replay,
      index,
      capture,
      loser: side ^ 1,
      before: replay.boards[index],
      board: replay.boards[index + 1],
      from: replay.from(index),
      to: replay.to(index),
      prize: replay.follow(replay.to(capture), capture, index),
      taker: replay.follow(replay.from(capture), capture, index),
    };
    for (const [name, find] of Object.entries(FINDERS)) note(name as TacticName, index, find(moment));
  }
  return TACTICS.flatMap((name) => found.get(name) ?? []);
}

/**
 * What the side to move must see to: a short mate, or else the piece whose capture would cost most. The
 * squares are those of the attacker and of its target. There is none in check.
 */
export function findThreat(position: Position): Motif<"mate-threat" | "ignored-threat"> | undefined {
  const board = position.toBoard();
  if (board.inCheck()) return undefined;
  const mate = mateThreat(board, board.side ^ 1);
  if (mate) {
    return { name: "mate-threat", squares: [originOf(mate), generalOf(board, board.side)].map(decodeSquare) };
  }
  const [worst] = piecesOf(board, board.side)
    .flatMap((to) => takers(board, to).map((from) => ({ from, to, gain: exchangeGain(board, from, to) })))
    .filter(({ gain }) => gain >= VALUES[ADVISOR])
    .sort((a, b) => b.gain - a.gain);
  return worst && { name: "ignored-threat", squares: [worst.from, worst.to].map(decodeSquare) };
}
