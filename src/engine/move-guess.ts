import { FEATURE, SIDE_FEATURES } from "../nnue/features.ts";
import type { Board } from "../rules/board.ts";
import { CANNON, CHARIOT, GENERAL, HORSE, PAWN, WALL } from "../rules/codes.ts";
import { forwardOf, halfOf } from "../rules/geometry.ts";
import { AttackMap, between, CHEAP, FILES, HEAVY, MINOR, TIERS } from "./attack-map.ts";
import { MOVE_WEIGHTS } from "./move-weights.ts";

// Where each table of `MOVE_WEIGHTS` starts.
/** By the mover's input of the network, after the move and before it. */
export const ARRIVALS = 0;
export const DEPARTURES = SIDE_FEATURES;
/** By `kind << 4 | peril before << 2 | peril after`. */
export const PERILS = 2 * SIDE_FEATURES;
/** By `kind << 4 | protects << 3 | the prize that it attacks << 1 | stands to be lost`; a check sets all three aims. */
export const PURPOSES = PERILS + (7 << 4);
/** By `effect << 3 | the mover's own piece is the one affected << 2 | prize`. */
export const EFFECTS = PURPOSES + (7 << 4);
export const WEIGHT_COUNT = EFFECTS + (6 << 3);

// What a move does to the attack of another piece.
const BLOCKS = 0 << 3;
const SCREENS = 1 << 3;
const UNMASKS = 2 << 3;
const UNSCREENS = 3 << 3;
const HOBBLES = 4 << 3;
const FREES = 5 << 3;

// A piece's peril is 0 if it is not attacked, 1 if it holds, or one of these.
const LOOSE = 2;
const OUTRANKED = 3;

/** Two bits for each kind: 1 for pawns and guards, 2 for horses and cannons, 3 for the rest. */
const prizeOf = (kind: number): number => (0b01_10_11_10_01_01_11 >> (kind << 1)) & 3;

/** 1 unless the bits are all 0. */
const any = (bits: number): number => (0 - bits) >>> 31;

function perilOf(kind: number, attackers: number, protectors: number): number {
  const attacked = any(attackers);
  const cheaper = attackers & ((1 << (10 * prizeOf(kind) - 10)) - 1);
  return (attacked << (attacked & (any(protectors) ^ 1))) | (OUTRANKED * any(cheaper));
}

/**
 * How promising each quiet move of a position looks before any is tried: whether it saves a piece, hangs one,
 * makes a threat, or opens or closes a line. History cannot know, since that changes from node to node.
 */
export class MoveGuess {
  /** 1 if the move that was scored last seems to leave its piece to be taken, and otherwise 0. */
  hangs = 0;
  private readonly board: Board;
  private readonly danger = new AttackMap();
  private readonly cover = new AttackMap();
  /**
   * At `kind << 5`, words like those of an `AttackMap`: the points from which a horse, chariot or cannon would
   * attack a prize, in two fields, and protect a loose piece, in the third.
   */
  private readonly aims = new Int32Array(7 << 5);
  /** For an empty point the weight of going there, and for a piece that of leaving. */
  private readonly effects = new Int16Array(256);
  /** For each piece: `its peril << 2`, and its prize if nothing protects it. */
  private readonly standing = new Uint8Array(256);
  private readonly blankAims = new Int32Array(7 << 5);
  private readonly blankEffects = new Int16Array(256);

  constructor(board: Board) {
    this.board = board;
  }

  /** Looks at the position on the board. */
  survey(): void {
    const { board, danger, cover, standing } = this;
    const { squares, points, side } = board;
    danger.draw(board, side ^ 1);
    cover.draw(board, side);
    this.aims.set(this.blankAims);
    this.effects.set(this.blankEffects);
    for (let n = 1; n < 16; n++) {
      const point = points[(side << 4) | n];
      if (point === 0) continue;
      const kind = squares[point] & 7;
      const protectors = cover.at(point);
      const peril = perilOf(kind, danger.at(point), protectors);
      standing[point] = (peril << 2) | (prizeOf(kind) & (any(protectors) - 1));
      if (peril === LOOSE) this.aimAt(point, HEAVY, HEAVY);
    }
    for (let n = 1; n < 16; n++) {
      const point = points[((side ^ 1) << 4) | n];
      if (point === 0) continue;
      const kind = squares[point] & 7;
      const prize = prizeOf(kind) & (any(danger.at(point)) - 1);
      const fields = (prize & 1) | ((prize & 2) << 9);
      standing[point] = prize;
      if (prize !== 0 || kind === CHARIOT)
        this.aimAt(point, fields, kind === CHARIOT ? CHEAP | MINOR : fields);
    }
    this.aimAt(points[(side ^ 1) << 4], TIERS, TIERS);
    standing[points[0]] = prizeOf(GENERAL);
    standing[points[16]] = prizeOf(GENERAL);
    for (let base = 0; base < 32; base += 16) {
      for (let n = 5; n < 7; n++) this.noteLegs(points[base | n]);
      for (let n = 7; n < 11; n++) this.noteLines(points[base | n]);
    }
  }

  /** In 256ths of the logarithm of the odds that the move causes a cut-off. */
  score(move: number): number {
    const { board, danger, cover, aims, effects } = this;
    const from = move & 255;
    const to = move >> 8;
    const piece = board.squares[from];
    const kind = piece & 7;
    const kept = ((any((from ^ to) >> 4) - 1) & 0x0f) | ((any((from ^ to) & 15) - 1) & 0xf0);
    const seen = (from & kept) | (to & ~kept);
    // A piece that steps bears on its target itself.
    const others = kind === CHARIOT || kind === CANNON ? TIERS : ~(1 << (10 * prizeOf(kind) - 10));
    const peril = perilOf(
      kind,
      danger.sliders(to, seen) | danger.steppers(to),
      cover.sliders(to, seen) | (cover.steppers(to) & others),
    );
    const onRank = aims[(kind << 5) | (to >> 4)] >> ((seen & 15) - 3);
    const aim = (onRank | (aims[(kind << 5) | FILES | (to & 15)] >> ((seen >> 4) - 3))) & TIERS;
    const purpose = kind === PAWN ? this.pawnPrize(to) : (aim | (aim >> 9) | (aim >> 18)) & 7;
    this.hangs = peril >> 1;
    const view = board.side * SIDE_FEATURES;
    return (
      effects[from] +
      effects[to] +
      this.weight(ARRIVALS + FEATURE[(piece << 8) | to] - view) +
      this.weight(DEPARTURES + FEATURE[(piece << 8) | from] - view) +
      this.weight(PERILS + ((kind << 4) | (this.standing[from] & 12) | peril)) +
      this.weight(PURPOSES + ((kind << 4) | (purpose << 1) | (peril >> 1)))
    );
  }

  /** The fitting of the weights overrides this and `credit`, to learn which of them a move uses. */
  protected weight(index: number): number {
    return MOVE_WEIGHTS[index];
  }

  protected credit(point: number, index: number): void {
    this.effects[point] += MOVE_WEIGHTS[index];
  }

  /** Marks the empty points from which a chariot, or else a horse or cannon, would bear on a point. */
  private aimAt(point: number, chariotFields: number, minorFields: number): void {
    const { board, aims } = this;
    const squares = board.squares;
    const rank = point >> 4;
    this.aimAlong(rank, point & 15, board.rankBlockers(point), chariotFields, minorFields);
    this.aimAlong(FILES | (point & 15), rank, board.fileBlockers(point), chariotFields, minorFields);
    // Seen from its target, a horse's leg is a diagonal neighbour.
    const bit = 1 << (point & 15);
    for (let way = -1; way <= 1; way += 2) {
      const left = squares[point + 16 * way - 1] === 0 ? bit : 0;
      const right = squares[point + 16 * way + 1] === 0 ? bit : 0;
      aims[(HORSE << 5) + rank + way] |= Math.imul(((left >> 5) | (right >> 1)) & 511, minorFields);
      aims[(HORSE << 5) + rank + 2 * way] |= Math.imul(((left >> 4) | (right >> 2)) & 511, minorFields);
    }
  }

  private aimAlong(
    line: number,
    at: number,
    blockers: number,
    chariotFields: number,
    minorFields: number,
  ): void {
    const below = blockers & 15;
    const above = (blockers >> 8) & 15;
    const screened = between((blockers >> 4) & 15, below) | between(above, blockers >> 12);
    this.aims[(CHARIOT << 5) | line] |= Math.imul(between(below, above) ^ (1 << (at - 3)), chariotFields);
    this.aims[(CANNON << 5) | line] |= Math.imul(screened, minorFields);
  }

  private pawnPrize(to: number): number {
    const side = this.board.side;
    const ahead = this.enemyPrize(to + forwardOf(side));
    return halfOf(to) === side
      ? ahead
      : Math.max(ahead, Math.max(this.enemyPrize(to - 1), this.enemyPrize(to + 1)));
  }

  private enemyPrize(point: number): number {
    const piece = this.board.squares[point];
    const kind = (piece & 24) === 16 >> this.board.side ? piece & 7 : PAWN;
    return kind === PAWN ? 0 : kind === GENERAL ? 7 : prizeOf(kind);
  }

  /** Moves onto a horse's legs, and off them. */
  private noteLegs(horse: number): void {
    if (horse === 0) return;
    const { squares, side } = this.board;
    const owner = squares[horse] >> 4;
    const table = EFFECTS + (owner === side ? 4 : 0);
    const forward = forwardOf(owner);
    this.credit(horse + forward, table + (squares[horse + forward] === 0 ? HOBBLES : FREES));
    this.credit(horse - forward, table + (squares[horse - forward] === 0 ? HOBBLES : FREES) + 1);
    this.credit(horse - 1, table + (squares[horse - 1] === 0 ? HOBBLES : FREES) + 2);
    this.credit(horse + 1, table + (squares[horse + 1] === 0 ? HOBBLES : FREES) + 2);
  }

  /** Moves that begin or end an attack by a chariot or cannon. */
  private noteLines(from: number): void {
    if (from === 0) return;
    const board = this.board;
    const onRank = board.rankBlockers(from);
    const onFile = board.fileBlockers(from);
    const rank = from & 0xf0;
    const file = from & 15;
    this.noteRay(from, -1, rank | (onRank & 15), rank | ((onRank >> 4) & 15));
    this.noteRay(from, 1, rank | ((onRank >> 8) & 15), rank | (onRank >> 12));
    this.noteRay(from, -16, ((onFile & 15) << 4) | file, (onFile & 0xf0) | file);
    this.noteRay(from, 16, ((onFile >> 4) & 0xf0) | file, ((onFile >> 8) & 0xf0) | file);
  }

  private noteRay(from: number, step: number, first: number, second: number): void {
    const { squares, side } = this.board;
    const piece = squares[from];
    const table = EFFECTS + (piece >> 4 === side ? 0 : 4);
    const near = this.prizeFor(piece, first);
    const far = this.prizeFor(piece, second);
    if ((piece & 7) === CHARIOT) {
      if (near !== 0) this.creditBetween(from, first, step, table + BLOCKS + near);
      if (far !== 0) this.credit(first, table + UNMASKS + far);
      return;
    }
    if (near !== 0) this.creditBetween(from, first, step, table + SCREENS + near);
    if (squares[second] === WALL) return;
    if (far !== 0) {
      this.creditBetween(from, first, step, table + BLOCKS + far);
      this.creditBetween(first, second, step, table + BLOCKS + far);
      this.credit(first, table + UNSCREENS + far);
    }
    let third = second + step;
    while (squares[third] === 0) third += step;
    const behind = this.prizeFor(piece, third);
    if (behind === 0) return;
    this.credit(first, table + UNMASKS + behind);
    this.credit(second, table + UNMASKS + behind);
  }

  /** What a chariot or cannon would win by taking the piece on a point. */
  private prizeFor(piece: number, point: number): number {
    const victim = this.board.squares[point];
    const outranked = (victim & 7) === CHARIOT && (piece & 7) === CANNON ? 3 : 0;
    return ((victim ^ piece) & 24) === 24 ? (this.standing[point] & 3) | outranked : 0;
  }

  private creditBetween(from: number, to: number, step: number, index: number): void {
    for (let point = from + step; point !== to; point += step) this.credit(point, index);
  }
}
