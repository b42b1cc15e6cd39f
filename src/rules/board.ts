import { CANNON, CHARIOT, GENERAL, HORSE, PAWN, POINTS, WALL } from "./codes.ts";
import { BLOCKERS, forwardOf, HORSE_LEG, RANK_WALL, RELATION, SAME_LINE } from "./geometry.ts";
import { BLACK_TO_MOVE_HIGH, BLACK_TO_MOVE_LOW, KEYS } from "./zobrist.ts";

/** Each side has 16 slots; those of a kind run from `FIRST_SLOT[kind]` up to `FIRST_SLOT[kind + 1]`. */
export const FIRST_SLOT: readonly number[] = [0, 1, 3, 5, 7, 9, 11, 16];

/** The piece that belongs in each slot. */
export const SLOT_PIECE = Uint8Array.from(
  { length: 32 },
  (_, slot) => (8 << (slot >> 4)) | FIRST_SLOT.findLastIndex((first) => first <= (slot & 15)),
);

// The history holds one record for each position since the board was set up.
const RECORD_BITS = 3;
const MOVE = 0;
const CAPTURED = 1;
const CAPTURED_SLOT = 2;
const HASH_LOW = 3;
const HASH_HIGH = 4;
const QUIET_PLIES = 5;
const REVERSIBLE_PLIES = 6;
const IN_CHECK = 7;

const EMPTY_BOARD = new Uint8Array(256).fill(WALL);
for (const point of POINTS) EMPTY_BOARD[point] = 0;

/**
 * The mutable board under the search, the referee and `Position`. It trusts its caller and allocates
 * nothing while moves are made and unmade. To set one up: `clear`, `put` each piece, then `begin`.
 */
export class Board {
  /** `squares`, `points`, `counts` and `lines` in one block, for the network's kernel to copy. */
  readonly state = new Uint8Array(384);
  /** The piece on each point. */
  readonly squares: Uint8Array = this.state.subarray(0, 256);
  /** The point of the piece in each slot (`side << 4 | n`), or 0. A piece keeps its slot as it moves. */
  readonly points: Uint8Array = this.state.subarray(256, 288);
  /** The slot of the piece on each occupied point. */
  readonly slots = new Uint8Array(256);
  /** How many of each piece are on the board. */
  readonly counts: Uint8Array = this.state.subarray(288, 312);
  /** Occupancy masks: ranks at `point >> 4`, files at `16 + (point & 15)`. */
  private readonly lines = new Uint16Array(this.state.buffer, 320, 32);
  private readonly attackers = new Int32Array(2);
  private history: Int32Array;
  side = 0;
  /** Moves made since `begin`. */
  ply = 0;
  /** Moves of the game that came before those. */
  earlierPlies = 0;

  /** The history starts with room for `plies`, and grows at need. */
  constructor(plies = 256) {
    this.history = new Int32Array(plies << RECORD_BITS);
    this.clear();
  }

  clear(): void {
    this.squares.set(EMPTY_BOARD);
    this.points.fill(0);
    this.counts.fill(0);
    this.attackers.fill(0);
    this.lines.fill(RANK_WALL, 0, 16).fill(0, 16);
  }

  /** Adds a piece on an empty point. False if its side already has all it can have of that kind. */
  put(piece: number, point: number): boolean {
    const kind = piece & 7;
    const n = FIRST_SLOT[kind] + this.counts[piece];
    if (n >= FIRST_SLOT[kind + 1]) return false;
    const slot = (piece & 16) | n;
    this.count(piece, 1);
    this.points[slot] = point;
    this.slots[point] = slot;
    this.squares[point] = piece;
    this.toggle(point);
    return true;
  }

  /** Starts the history from the pieces now on the board. */
  begin(side: number, quietPlies = 0, moveNumber = 1): void {
    let low = side ? BLACK_TO_MOVE_LOW : 0;
    let high = side ? BLACK_TO_MOVE_HIGH : 0;
    for (let slot = 0; slot < 32; slot++) {
      const point = this.points[slot];
      if (point === 0) continue;
      const key = ((this.squares[point] << 8) | point) << 1;
      low ^= KEYS[key];
      high ^= KEYS[key + 1];
    }
    this.side = side;
    this.ply = 0;
    this.earlierPlies = 2 * (moveNumber - 1) + side;
    const history = this.history;
    history[HASH_LOW] = low;
    history[HASH_HIGH] = high;
    history[QUIET_PLIES] = quietPlies;
    history[IN_CHECK] = this.isAttacked(side) ? 1 : 0;
  }

  /** The plies that the history now has room for. */
  room(): number {
    return this.history.length >> RECORD_BITS;
  }

  hashLow(): number {
    return this.history[(this.ply << RECORD_BITS) + HASH_LOW];
  }

  hashHigh(): number {
    return this.history[(this.ply << RECORD_BITS) + HASH_HIGH];
  }

  /** Plies since the last capture. */
  quietPlies(): number {
    return this.history[(this.ply << RECORD_BITS) + QUIET_PLIES];
  }

  inCheck(): boolean {
    return this.history[(this.ply << RECORD_BITS) + IN_CHECK] !== 0;
  }

  /** Whether the side to move was in check after `ply` moves. */
  checkAt(ply: number): boolean {
    return this.history[(ply << RECORD_BITS) + IN_CHECK] !== 0;
  }

  /** The move that led to the position after `ply` moves; `NO_MOVE` for the start or a pass. */
  moveAt(ply: number): number {
    return this.history[(ply << RECORD_BITS) + MOVE];
  }

  /** The piece that `moveAt(ply)` took, or 0. */
  capturedAt(ply: number): number {
    return this.history[(ply << RECORD_BITS) + CAPTURED];
  }

  /** The latest ply before `ply` with the same position as it, or -1. */
  previousOccurrence(ply: number): number {
    const history = this.history;
    const at = ply << RECORD_BITS;
    const low = history[at + HASH_LOW];
    const oldest = ply - history[at + REVERSIBLE_PLIES];
    for (let earlier = ply - 4; earlier >= oldest; earlier -= 2) {
      const there = earlier << RECORD_BITS;
      if (history[there + HASH_LOW] === low && history[there + HASH_HIGH] === history[at + HASH_HIGH]) {
        return earlier;
      }
    }
    return -1;
  }

  /** How many chariots, horses, cannons and pawns a side has. */
  attackerCount(side: number): number {
    return this.attackers[side];
  }

  /** The `BLOCKERS` entry along the point's rank. */
  rankBlockers(point: number): number {
    return BLOCKERS[(((point & 15) - 3) << 10) | this.lines[point >> 4]];
  }

  /** The `BLOCKERS` entry along the point's file. */
  fileBlockers(point: number): number {
    return BLOCKERS[(((point >> 4) - 3) << 10) | this.lines[16 + (point & 15)]];
  }

  /** Whether a side's general is attacked or faces the other. False if it has none. */
  isAttacked(side: number): boolean {
    const general = this.points[side << 4];
    return general !== 0 && this.threatensGeneral(general, side);
  }

  /** Whether the piece on `from` could go to `to` without exposing its general, whoever is to move. */
  isSafe(from: number, to: number): boolean {
    const side = this.squares[from] >> 4;
    const general = this.points[side << 4];
    if (general === 0) return true;
    const captured = this.shift(from, to);
    const attacked = this.threatensGeneral(general === from ? to : general, side);
    this.unshift(from, to, captured);
    return !attacked;
  }

  /** Whether a generated move of the side to move is legal. */
  isLegal(move: number): boolean {
    const from = move & 255;
    const to = move >> 8;
    const general = this.points[this.side << 4];
    if (from === general || this.inCheck()) return this.isSafe(from, to);
    // Otherwise a move can only expose the general by leaving its lines or a horse's leg, or by becoming a screen.
    const leaves = RELATION[256 + from - general];
    const risky =
      (leaves === SAME_LINE ? this.isAimedAlong(general, from) : leaves !== 0) ||
      (RELATION[256 + to - general] === SAME_LINE && this.isAimedAlong(general, to));
    return !risky || this.isSafe(from, to);
  }

  /** Whether a legal move of the side to move gives check. */
  givesCheck(move: number): boolean {
    const from = move & 255;
    const to = move >> 8;
    const enemy = this.side ^ 1;
    const general = this.points[enemy << 4];
    if (general === 0) return false;
    const leaves = RELATION[256 + from - general];
    const lands = RELATION[256 + to - general] === SAME_LINE;
    const kind = this.squares[from] & 7;
    // Only then can the move uncover a check, or change what screens the general.
    const tangled =
      (leaves === SAME_LINE ? this.hasSliderAlong(this.side, general, from) : leaves !== 0) ||
      (lands && this.hasSliderAlong(this.side, general, to));
    if (!tangled) {
      const leg = HORSE_LEG[256 + general - to];
      if (!lands) return leg !== 0 && kind === HORSE && this.squares[to + leg] === 0;
      if (kind === PAWN) return Math.abs(general - to) === 1 || general - to === forwardOf(this.side);
      if (kind !== CHARIOT && kind !== CANNON) return false;
      const onRank = (to ^ general) < 16;
      const blockers = (onRank ? this.rankBlockers(to) : this.fileBlockers(to)) >> (general > to ? 8 : 0);
      return ((kind === CANNON ? blockers >> 4 : blockers) & 15) === (onRank ? general & 15 : general >> 4);
    }
    const captured = this.shift(from, to);
    const attacked = this.threatensGeneral(general, enemy);
    this.unshift(from, to, captured);
    return attacked;
  }

  /** Makes a move that is known to be legal. */
  make(move: number): void {
    this.makeKnown(move, this.givesCheck(move));
  }

  /** `make` for a caller that has already asked `givesCheck`. */
  makeKnown(move: number, check: boolean): void {
    const from = move & 255;
    const to = move >> 8;
    const before = this.ply << RECORD_BITS;
    const at = this.advance();
    const history = this.history;
    const piece = this.squares[from];
    const captured = this.shift(from, to);
    const fromKey = ((piece << 8) | from) << 1;
    const toKey = ((piece << 8) | to) << 1;
    const capturedKey = ((captured << 8) | to) << 1;
    history[at + MOVE] = move;
    history[at + CAPTURED] = captured;
    history[at + IN_CHECK] = check ? 1 : 0;
    history[at + HASH_LOW] =
      history[before + HASH_LOW] ^ KEYS[fromKey] ^ KEYS[toKey] ^ KEYS[capturedKey] ^ BLACK_TO_MOVE_LOW;
    history[at + HASH_HIGH] =
      history[before + HASH_HIGH] ^
      KEYS[fromKey + 1] ^
      KEYS[toKey + 1] ^
      KEYS[capturedKey + 1] ^
      BLACK_TO_MOVE_HIGH;
    if (captured !== 0) {
      const capturedSlot = this.slots[to];
      history[at + CAPTURED_SLOT] = capturedSlot;
      history[at + QUIET_PLIES] = 0;
      history[at + REVERSIBLE_PLIES] = 0;
      this.points[capturedSlot] = 0;
      this.count(captured, -1);
    } else {
      const pawnAdvances = (piece & 7) === PAWN && ((from ^ to) & 15) === 0;
      history[at + QUIET_PLIES] = history[before + QUIET_PLIES] + 1;
      history[at + REVERSIBLE_PLIES] = pawnAdvances ? 0 : history[before + REVERSIBLE_PLIES] + 1;
    }
    const slot = this.slots[from];
    this.slots[to] = slot;
    this.points[slot] = to;
  }

  unmake(): void {
    const history = this.history;
    const at = this.ply << RECORD_BITS;
    const from = history[at + MOVE] & 255;
    const to = history[at + MOVE] >> 8;
    const captured = history[at + CAPTURED];
    this.unshift(from, to, captured);
    const slot = this.slots[to];
    this.slots[from] = slot;
    this.points[slot] = from;
    if (captured !== 0) {
      const capturedSlot = history[at + CAPTURED_SLOT];
      this.slots[to] = capturedSlot;
      this.points[capturedSlot] = to;
      this.count(captured, 1);
    }
    this.ply--;
    this.side ^= 1;
  }

  /** Hands the move to the other side, for a search's null move. Not allowed in check. */
  pass(): void {
    const before = this.ply << RECORD_BITS;
    const at = this.advance();
    const history = this.history;
    history[at + MOVE] = 0;
    history[at + CAPTURED] = 0;
    history[at + IN_CHECK] = 0;
    history[at + HASH_LOW] = history[before + HASH_LOW] ^ BLACK_TO_MOVE_LOW;
    history[at + HASH_HIGH] = history[before + HASH_HIGH] ^ BLACK_TO_MOVE_HIGH;
    history[at + QUIET_PLIES] = history[before + QUIET_PLIES];
    history[at + REVERSIBLE_PLIES] = 0;
  }

  unpass(): void {
    this.ply--;
    this.side ^= 1;
  }

  /**
   * Moves a piece in `squares` and the occupancy alone, to look at attacks, and returns what it took.
   * `unshift` must follow before anything else uses the board.
   */
  shift(from: number, to: number): number {
    const squares = this.squares;
    const captured = squares[to];
    squares[to] = squares[from];
    squares[from] = 0;
    this.toggle(from);
    if (captured === 0) this.toggle(to);
    return captured;
  }

  unshift(from: number, to: number, captured: number): void {
    const squares = this.squares;
    squares[from] = squares[to];
    squares[to] = captured;
    this.toggle(from);
    if (captured === 0) this.toggle(to);
  }

  /** Whether an enemy chariot, cannon or general is anywhere on the line from the mover's general to a point. */
  private isAimedAlong(general: number, point: number): boolean {
    const enemy = this.side ^ 1;
    return (
      (((this.points[enemy << 4] ^ general) | (point ^ general)) & 15) === 0 ||
      this.hasSliderAlong(enemy, general, point)
    );
  }

  /** Whether a side has a chariot or cannon anywhere on the line through two points. */
  private hasSliderAlong(side: number, one: number, other: number): boolean {
    const points = this.points;
    const base = side << 4;
    const line = ((one ^ other) & 15) === 0 ? 0x0f : 0xf0;
    const at = one & line;
    return (
      (points[base + 7] & line) === at ||
      (points[base + 8] & line) === at ||
      (points[base + 9] & line) === at ||
      (points[base + 10] & line) === at
    );
  }

  private count(piece: number, change: number): void {
    this.counts[piece] += change;
    this.attackers[piece >> 4] += (piece & 7) >= HORSE ? change : 0;
  }

  private toggle(point: number): void {
    this.lines[point >> 4] ^= 1 << ((point & 15) - 3);
    this.lines[16 + (point & 15)] ^= 1 << ((point >> 4) - 3);
  }

  /** Opens the next history record and returns its offset. */
  private advance(): number {
    this.side ^= 1;
    const at = ++this.ply << RECORD_BITS;
    if (at >= this.history.length) this.grow();
    return at;
  }

  /** @host */
  private grow(): void {
    const longer = new Int32Array(this.history.length * 2);
    longer.set(this.history);
    this.history = longer;
  }

  private threatensGeneral(at: number, side: number): boolean {
    const squares = this.squares;
    const enemy = 16 >> side;
    const chariot = enemy | CHARIOT;
    const cannon = enemy | CANNON;

    const file = at & 15;
    const onFile = this.fileBlockers(at);
    const below = squares[((onFile & 15) << 4) | file];
    const above = squares[((onFile >> 4) & 0xf0) | file];
    if (below === chariot || above === chariot) return true;
    if (below === (enemy | GENERAL) || above === (enemy | GENERAL)) return true;
    if (squares[(onFile & 0xf0) | file] === cannon) return true;
    if (squares[((onFile >> 8) & 0xf0) | file] === cannon) return true;

    const rank = at & 0xf0;
    const onRank = this.rankBlockers(at);
    if (squares[rank | (onRank & 15)] === chariot || squares[rank | ((onRank >> 8) & 15)] === chariot)
      return true;
    if (squares[rank | ((onRank >> 4) & 15)] === cannon || squares[rank | (onRank >> 12)] === cannon)
      return true;

    // Seen from the general, a horse's leg is a diagonal neighbour, and each serves two horses.
    const horse = enemy | HORSE;
    if ((squares[at + 33] === horse || squares[at + 18] === horse) && squares[at + 17] === 0) return true;
    if ((squares[at + 31] === horse || squares[at + 14] === horse) && squares[at + 15] === 0) return true;
    if ((squares[at - 33] === horse || squares[at - 18] === horse) && squares[at - 17] === 0) return true;
    if ((squares[at - 31] === horse || squares[at - 14] === horse) && squares[at - 15] === 0) return true;

    const pawn = enemy | PAWN;
    return squares[at + forwardOf(side)] === pawn || squares[at - 1] === pawn || squares[at + 1] === pawn;
  }
}
