import type { Board } from "../rules/board.ts";
import {
  ADVISOR,
  CANNON,
  CHARIOT,
  decodeSquare,
  fileOf,
  GENERAL,
  HORSE,
  kindOf,
  PAWN,
  RED,
  rankOf,
} from "../rules/codes.ts";
import { IN_PALACE } from "../rules/geometry.ts";
import { checkers, hasLegalMove, reaches } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import { after, between, copyOf, generalOf, kindAt, piecesOf, sideAt } from "./attacks.ts";
import { Replay } from "./replay.ts";
import { MATE_PATTERNS, type MatePattern, type Motif } from "./types.ts";

/** The final attack reaches back over the winner's checks and this many of its other moves. */
const QUIET_MOVES = 3;
/** No more of a line is looked at. */
const LONGEST_ATTACK_PLIES = 21;

/** A piece that strikes the general, where it stands or on a point that it could flee to. */
interface Blow {
  /** The index of the board on which it is struck. */
  ply: number;
  from: number;
  kind: number;
  target: number;
  /** A cannon's screen: its point and its piece. */
  screen?: { point: number; piece: number };
}

const neighbours = (general: number): number[] =>
  [1, -1, 16, -16].map((step) => general + step).filter((point) => IN_PALACE[point]);

function blowsOn(board: Board, side: number, ply: number): Blow[] {
  const target = generalOf(board, side);
  const other = generalOf(board, side ^ 1);
  const facing = between(board, other, target)?.length === 0 ? [other] : [];
  return [...checkers(board, side), ...facing].map((from) => {
    const kind = kindAt(board, from);
    const point = kind === CANNON ? between(board, from, target)?.[0] : undefined;
    return { ply, from, kind, target, screen: point ? { point, piece: board.squares[point] } : undefined };
  });
}

/** The last moves of a game that ends with the loser unable to move. */
class Attack {
  readonly replay: Replay;
  readonly end: Board;
  readonly winner: number;
  readonly loser: number;
  readonly general: number;
  /** The indexes of the winner's moves, and of the boards from the first of them on. */
  readonly moves: number[] = [];
  readonly plies: number[];
  /** The checks of the whole attack, and those of the last move. */
  readonly checks: Blow[];
  readonly mating: Blow[];
  /** What keeps the general from each point next to it. */
  readonly covers: Blow[];
  /** The winner's pieces that have a part in the last position. */
  readonly cast: number[];

  constructor(replay: Replay) {
    const { end, length } = replay;
    this.replay = replay;
    this.end = end;
    this.loser = end.side;
    this.winner = end.side ^ 1;
    this.general = generalOf(end, this.loser);
    for (let index = length - 1, quiet = 0; index >= 0; index -= 2) {
      if (!replay.checks(index) && ++quiet > QUIET_MOVES) break;
      this.moves.unshift(index);
    }
    this.plies = [...replay.boards.keys()].slice(this.moves[0] ?? 0);
    this.mating = blowsOn(end, this.loser, length);
    const earlier = this.moves.slice(0, -1).map((index) => index + 1);
    this.checks = [...earlier.flatMap((ply) => blowsOn(replay.boards[ply], this.loser, ply)), ...this.mating];
    this.covers = neighbours(this.general)
      .filter((to) => reaches(end, this.general, to))
      .flatMap((to) => after(end, this.general, to, () => blowsOn(end, this.loser, length)));
    const strikers = [...this.mating, ...this.covers].flatMap(({ from, screen }) => [from, screen?.point]);
    this.cast = piecesOf(end, this.winner).filter(
      (point) => strikers.includes(point) || hasLegalMove(copyOf(end, this.loser, point)),
    );
  }

  /** How many ranks a point is from the loser's back rank. */
  depth(point: number): number {
    return this.loser === RED ? rankOf(point) : 9 - rankOf(point);
  }

  /** Whether a point is so many files from the centre and so many ranks from the loser's back rank. */
  isAt(point: number, files: number, ranks: number): boolean {
    return Math.abs(fileOf(point) - 4) === files && this.depth(point) === ranks;
  }

  /** Where pieces of an earlier board stand at the end, less those that have been taken. */
  atEnd(points: number[], ply: number): number[] {
    return points.map((point) => this.replay.follow(point, ply, this.replay.length)).filter(Boolean);
  }

  /** The winner's pieces of a kind that are in the cast, or that gave check on the way and still stand. */
  active(kind: number): number[] {
    const checking = this.checks.flatMap(({ from, ply }) => this.atEnd([from], ply));
    return piecesOf(this.end, this.winner, kind).filter((at) => [...this.cast, ...checking].includes(at));
  }

  matedBy(...kinds: number[]): boolean {
    return this.mating.some(({ kind }) => kinds.includes(kind));
  }

  checkedBy(...kinds: number[]): boolean {
    return this.checks.some(({ kind }) => kinds.includes(kind));
  }

  /** The pieces that `look` finds on the latest board on which it finds any, as they stand at the end. */
  formation(look: (board: Board, ply: number) => number[] | undefined): number[] | undefined {
    for (const ply of this.plies.toReversed()) {
      const points = look(this.replay.boards[ply], ply);
      if (points) return this.atEnd(points, ply);
    }
    return undefined;
  }

  /** A cannon that strikes over one of the winner's own pieces of this kind. */
  battery(kind: number): number[] | undefined {
    const own = (8 << this.winner) | kind;
    const blow = [...this.checks, ...this.covers].findLast(({ screen }) => screen?.piece === own);
    if (blow?.screen) return this.atEnd([blow.from, blow.screen.point], blow.ply);
    // The pair also works through a guard, which it pins.
    for (const cannon of this.cast.filter((point) => kindAt(this.end, point) === CANNON)) {
      const screens = between(this.end, cannon, this.general);
      if (screens?.length === 2 && this.end.squares[screens[0]] === own) return [cannon, screens[0]];
    }
    return undefined;
  }

  /** A horse that has a part in the mate from one of two mirrored points, or had in an earlier check. */
  horseOn(files: number, ranks: number): number[] | undefined {
    const posted = this.cast.find((at) => kindAt(this.end, at) === HORSE && this.isAt(at, files, ranks));
    if (posted) return [posted];
    return this.formation((board) => {
      if (board.side !== this.loser || !board.inCheck()) return undefined;
      const general = generalOf(board, this.loser);
      const struck = [general, ...neighbours(general).filter((point) => !board.squares[point])];
      const horse = piecesOf(board, this.winner, HORSE).find(
        (at) => this.isAt(at, files, ranks) && struck.some((point) => reaches(board, at, point)),
      );
      return horse ? [horse] : undefined;
    });
  }
}

const pair = (points: number[]): number[] | undefined => (points.length >= 2 ? points : undefined);

/** Each gives the points of the pieces that make the pattern, if the attack has it. */
const PATTERNS: Record<MatePattern, (attack: Attack) => number[] | undefined> = {
  stalemate: ({ mating, cast }) => (mating.length === 0 ? cast : undefined),

  // The general holds the centre file, and a piece comes round behind the enemy general on the file beside it.
  "moon-scooping"(attack) {
    const { replay, end, winner, loser, cast } = attack;
    const own = generalOf(end, winner);
    if (end.attackerCount(winner) > 3 || fileOf(own) !== 4 || !cast.includes(own)) return undefined;
    if (attack.matedBy(HORSE) || attack.active(CHARIOT).length !== 1) return undefined;
    const scoops = replay.boards.some((board, ply) => {
      if (ply === 0 || board.side !== loser) return false;
      const [to, general] = [replay.to(ply - 1), generalOf(board, loser)];
      return attack.isAt(to, 1, 0) && fileOf(to) === fileOf(general) && kindAt(board, to) !== HORSE;
    });
    return scoops ? cast : undefined;
  },

  // One cannon holds the centre file and the other the back rank, while a third piece strikes.
  "heaven-and-earth-cannons"(attack) {
    if (!attack.checkedBy(CHARIOT, PAWN)) return undefined;
    return attack.formation((board) => {
      const cannons = piecesOf(board, attack.winner, CANNON);
      const heaven = cannons.find((point) => fileOf(point) === 4 && attack.depth(point) > 1);
      const earth = cannons.find((point) => attack.depth(point) === 0);
      return heaven && earth && attack.depth(generalOf(board, attack.loser)) === 0
        ? [heaven, earth]
        : undefined;
    });
  },

  // Two cannons and a chariot, gathered on one wing, check in turn.
  "cannons-and-chariot"(attack) {
    const has = (wanted: number): boolean =>
      [...attack.checks, ...attack.covers].some(({ kind }) => kind === wanted);
    if (!has(CANNON) || !has(CHARIOT)) return undefined;
    return attack.formation((board) => {
      for (const wing of [-1, 1]) {
        const there = (kind: number): number[] =>
          piecesOf(board, attack.winner, kind).filter((point) => (fileOf(point) - 4) * wing > 0);
        const [cannons, chariots] = [there(CANNON), there(CHARIOT)];
        const near = [...cannons, ...chariots].filter((point) => attack.depth(point) <= 2);
        if (cannons.length === 2 && chariots.length > 0 && near.length >= 3) return near;
      }
      return undefined;
    });
  },

  "horse-cannon": (attack) => attack.battery(HORSE),

  "double-cannons": (attack) => attack.battery(CANNON),

  // A central cannon pins the guards, and a chariot or pawn comes down beside the general.
  "iron-bolt"(attack) {
    return attack.formation((board, ply) => {
      const general = generalOf(board, attack.loser);
      const bolt = attack.checks.find(
        (check) =>
          check.ply === ply &&
          [CHARIOT, PAWN].includes(check.kind) &&
          (attack.isAt(check.from, 1, 0) || (ply === attack.replay.length && attack.depth(check.from) === 0)),
      );
      const cannon = piecesOf(board, attack.winner, CANNON).find(
        (point) => fileOf(point) === 4 && between(board, point, general)?.length === 2,
      );
      return bolt && cannon && attack.isAt(general, 0, 0) ? [bolt.from, cannon] : undefined;
    });
  },

  // A cannon mates over one of the general's own pieces, which hem it in.
  "smothered-cannon"(attack) {
    const { end, loser, mating } = attack;
    const walls = neighbours(attack.general).filter(
      (point) => end.squares[point] && sideAt(end, point) === loser,
    );
    const blow = mating.find(({ screen }) => screen && sideAt(end, screen.point) === loser);
    return blow && walls.length > 0 ? [blow.from, ...walls] : undefined;
  },

  "two-horses": (attack) => pair(attack.active(HORSE)),

  // Two pawns have entered the palace, or a pawn and a chariot stand on either side of its centre.
  "two-devils"(attack) {
    return attack.formation((board) => {
      const inside = (kind: number): number[] =>
        piecesOf(board, attack.winner, kind).filter((point) => IN_PALACE[point] && attack.depth(point) <= 2);
      const doors = [...inside(PAWN), ...inside(CHARIOT)].filter((point) => attack.isAt(point, 1, 1));
      return pair(inside(PAWN)) ?? (inside(PAWN).includes(doors[0]) ? pair(doors) : undefined);
    });
  },

  // A chariot or pawn takes the central advisor, although that is protected.
  "throat-cutting"(attack) {
    const { replay, loser } = attack;
    const cut = attack.moves.find((index) => {
      const [to, board] = [replay.to(index), replay.boards[index + 1]];
      if (!attack.isAt(to, 0, 1) || kindOf(replay.taken(index)) !== ADVISOR) return false;
      if (![CHARIOT, PAWN].includes(kindAt(board, to))) return false;
      return (
        piecesOf(board, loser, ADVISOR).length > 0 ||
        (index + 1 < replay.length && replay.to(index + 1) === to)
      );
    });
    return cut === undefined ? undefined : attack.cast;
  },

  "tiger-silhouette": (attack) => (attack.checkedBy(CHARIOT, PAWN) ? attack.horseOn(2, 3) : undefined),

  "angler-horse": (attack) => (attack.checkedBy(CHARIOT, PAWN) ? attack.horseOn(2, 2) : undefined),

  "elbow-horse": (attack) => attack.horseOn(2, 1),

  "palcorner-horse": (attack) => attack.horseOn(1, 2),

  "double-chariots": (attack) => (attack.matedBy(CHARIOT) ? pair(attack.active(CHARIOT)) : undefined),

  "double-check": (attack) =>
    attack.formation((_, ply) =>
      pair(attack.checks.filter((check) => check.ply === ply).map(({ from }) => from)),
    ),

  "facing-generals"({ end, cast }) {
    const general = cast.find((point) => kindAt(end, point) === GENERAL);
    return general ? [general] : undefined;
  },
};

/**
 * The names of the mate that ends a line, the most particular first; none if the side to move at its end can
 * move. The line may be a whole game, or empty. The squares are those of the last position, and the mated
 * general's comes last. Throws an `InputError` if a move is illegal.
 */
export function findMatePatterns(start: Position, line: readonly Move[]): Motif<MatePattern>[] {
  const skipped = Math.max(0, line.length - LONGEST_ATTACK_PLIES);
  const position = line.slice(0, skipped).reduce((now, move) => now.play(move), start);
  const replay = new Replay(position, line.slice(skipped));
  if (hasLegalMove(replay.end)) return [];
  const attack = new Attack(replay);
  // Any other name would promise a check.
  const names = attack.mating.length > 0 ? MATE_PATTERNS : (["stalemate", "moon-scooping"] as const);
  const found = names.flatMap((name) => {
    const points = PATTERNS[name](attack);
    return points ? [{ name, points }] : [];
  });
  // A pattern that the last position shows comes before one that was passed on the way.
  const shown = ({ points }: { points: number[] }): number =>
    Number(points.some((point) => attack.cast.includes(point)));
  return found
    .sort((a, b) => shown(b) - shown(a))
    .map(({ name, points }) => ({ name, squares: [...points, attack.general].map(decodeSquare) }));
}
