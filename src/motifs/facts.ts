// Lasting weaknesses. Each predicate gives the pieces on account of which a side has the weakness on one board.
import type { Board } from "../rules/board.ts";
import {
  ADVISOR,
  CANNON,
  CHARIOT,
  ELEPHANT,
  fileOf,
  HORSE,
  kindOf,
  PAWN,
  RED,
  rankOf,
  sideOf,
} from "../rules/codes.ts";
import { IN_PALACE } from "../rules/geometry.ts";
import {
  after,
  between,
  destinations,
  generalOf,
  kindAt,
  piecesOf,
  sideAt,
  threatOn,
  valueAt,
} from "./attacks.ts";
import { lineThrough, pinOn } from "./lines.ts";
import { balance, capturesIn, withoutTrades } from "./material.ts";
import type { Replay } from "./replay.ts";
import type { FactName } from "./types.ts";

/** A chariot with no more safe moves than this is shut in. */
const SHUT_IN_MOVES = 2;
/** Development counts while this many pieces are on the board. */
const OPENING_PIECES = 26;

const MAJORS = [CHARIOT, HORSE, CANNON];

/** How many ranks a point is from a side's back rank. */
const depth = (point: number, side: number): number => (side === RED ? rankOf(point) : 9 - rankOf(point));
/** How many files a point is from the centre. */
const width = (point: number): number => Math.abs(fileOf(point) - 4);

const ofKinds = (board: Board, side: number, kinds: number[]): number[] =>
  kinds.flatMap((kind) => piecesOf(board, side, kind));

function safeMoves(board: Board, from: number): number {
  return destinations(board, from).filter((to) => {
    const taken = valueAt(board, to);
    return after(board, from, to, () => threatOn(board, to)) <= taken;
  }).length;
}

/** Enemy cannons that share the centre file with a side's general, with so many pieces between. */
function cannonsFacing(board: Board, side: number, screens: number): number[] {
  const general = generalOf(board, side);
  return piecesOf(board, side ^ 1, CANNON).filter(
    (point) => width(point) + width(general) === 0 && between(board, point, general)?.length === screens,
  );
}

const isHome = (board: Board, side: number): boolean => depth(generalOf(board, side), side) === 0;

/**
 * Endings that one attacker does not win against a defender who has only guards: the fewest advisors and
 * elephants that hold, in each way of holding.
 */
const BOOK_DRAWS: Record<number, [advisors: number, elephants: number][]> = {
  [CHARIOT]: [[2, 2]],
  [HORSE]: [
    [0, 1],
    [2, 0],
  ],
  [CANNON]: [
    [0, 2],
    [1, 1],
  ],
  [PAWN]: [
    [1, 0],
    [0, 1],
  ],
};

function bookDraw(board: Board, side: number): number[] {
  const attackers = ofKinds(board, side, [...MAJORS, PAWN]);
  if (attackers.length === 0 && board.attackerCount(side ^ 1) === 0) return [generalOf(board, side)];
  if (attackers.length !== 1 || board.attackerCount(side ^ 1) > 0) return [];
  const kind = kindAt(board, attackers[0]);
  const count = (owner: number, guard: number): number => piecesOf(board, owner, guard).length;
  const held = BOOK_DRAWS[kind].some(
    ([advisors, elephants]) => count(side ^ 1, ADVISOR) >= advisors && count(side ^ 1, ELEPHANT) >= elephants,
  );
  return held || (kind === CANNON && count(side, ADVISOR) === 0) ? attackers : [];
}

/** A forced draw is the referee's to tell: it depends on the moves before. */
export type BoardFact = Exclude<FactName, "forced-draw">;

type Losses = "lost-pawn" | "broken-guards" | "uneven-trade";

interface State {
  /** The pieces of which the plain words are true. */
  pieces(board: Board, side: number): number[];
  /** Whether that is a real weakness on this board; always, if absent. */
  matters?(board: Board, side: number, point: number): boolean;
}

const enemiesWithin = (kind: number, ranks: number): State => ({
  pieces: (board, side) => piecesOf(board, side ^ 1, kind).filter((point) => depth(point, side) <= ranks),
});

const hemmedIn = (kind: number, moves: number): State => ({
  pieces: (board, side) => piecesOf(board, side, kind).filter((point) => safeMoves(board, point) <= moves),
  matters: (board, side) => !board.isAttacked(side),
});

const STATES: Record<Exclude<BoardFact, Losses>, State> = {
  "drawn-ending": { pieces: bookDraw },
  "hollow-cannon": {
    pieces: (board, side) => cannonsFacing(board, side, 0),
    matters: (board, side, point) =>
      board.attackerCount(side ^ 1) > 1 && isHome(board, side) && !IN_PALACE[point],
  },
  "central-cannon": {
    pieces: (board, side) => cannonsFacing(board, side, 2),
    matters: (board, side, point) =>
      (between(board, point, generalOf(board, side)) ?? []).every(
        (screen) => IN_PALACE[screen] && sideAt(board, screen) === side,
      ),
  },
  "back-rank-cannon": {
    ...enemiesWithin(CANNON, 0),
    matters: (board, side) => isHome(board, side) && piecesOf(board, side ^ 1, CHARIOT).length > 0,
  },
  "massed-attack": {
    pieces(board, side) {
      const across = ofKinds(board, side ^ 1, [...MAJORS, PAWN]).filter((point) => depth(point, side) <= 3);
      return across.length >= 3 ? [generalOf(board, side)] : [];
    },
  },
  "exposed-general": {
    pieces: (board, side) => (isHome(board, side) ? [] : [generalOf(board, side)]),
    matters: (board, side) => ofKinds(board, side ^ 1, MAJORS).length >= 2,
  },
  "palace-horse": {
    pieces: (board, side) =>
      piecesOf(board, side, HORSE).filter((point) => width(point) === 0 && depth(point, side) === 1),
  },
  "pinned-piece": {
    pieces: (board, side) =>
      ofKinds(board, side, [HORSE, CANNON]).filter((point) => lineThrough(board, point).length > 0),
    matters: (board, _, point) => pinOn(board, point, valueAt(board, point)) !== undefined,
  },
  "shut-in-chariot": hemmedIn(CHARIOT, SHUT_IN_MOVES),
  "hobbled-horse": hemmedIn(HORSE, 0),
  "invading-horse": enemiesWithin(HORSE, 3),
  "invading-chariot": enemiesWithin(CHARIOT, 2),
  "crossed-pawn": { ...enemiesWithin(PAWN, 4), matters: (_, side, point) => depth(point, side) > 0 },
  "lost-development": {
    pieces: (board, side) =>
      ofKinds(board, side, [CHARIOT, HORSE]).filter(
        (point) => depth(point, side) === 0 && width(point) === (kindAt(board, point) === HORSE ? 3 : 4),
      ),
    matters: (board) => board.points.filter(Boolean).length >= OPENING_PIECES,
  },
};

const LOSSES: Record<Losses, number[]> = {
  "lost-pawn": [PAWN],
  "broken-guards": [ADVISOR, ELEPHANT],
  "uneven-trade": MAJORS,
};

/** Whether a fact is about pieces that have been taken. */
export const isLoss = (name: FactName): name is Losses => name in LOSSES;

/**
 * The pieces that give `side` a weakness after so many moves of a line, by their points at its start. "real"
 * leaves out those where it does no harm.
 */
export function weakness(
  name: BoardFact,
  replay: Replay,
  ply: number,
  side: number,
  which: "real" | "any" = "real",
): number[] {
  if (!isLoss(name)) {
    const board = replay.boards[ply];
    const { pieces, matters } = STATES[name];
    return pieces(board, side)
      .filter((point) => which === "any" || (matters?.(board, side, point) ?? true))
      .map((point) => replay.follow(point, ply, 0));
  }
  const captures = capturesIn(replay, ply).filter(({ piece }) => LOSSES[name].includes(kindOf(piece)));
  if (balance(captures, side) >= 0) return [];
  return withoutTrades(captures)
    .filter(({ piece }) => sideOf(piece) === side)
    .map(({ point, index }) => replay.follow(point, index, 0));
}
