// A sitting at a repertoire: which line comes next, and which of my moves in it are asked for.
import { drawWeighted, type Random } from "../base/random.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import type { Frequencies } from "./gaps.ts";
import { keyOf, type PreparedMove, type Repertoire } from "./repertoire.ts";

export class Rehearsal {
  private readonly repertoire: Repertoire;
  private readonly frequencies: Frequencies;
  private readonly random: Random;
  private readonly open: Set<number>;
  /** The positions of this line since its last question. */
  private passed = new Set<number>();

  /** `keys` are the positions to ask about, each once. */
  constructor(repertoire: Repertoire, keys: Iterable<number>, frequencies: Frequencies, random: Random) {
    this.repertoire = repertoire;
    this.open = new Set(keys);
    this.frequencies = frequencies;
    this.random = random;
  }

  get left(): number {
    return this.open.size;
  }

  /** Begins a line that leads to a question, if any is left. */
  begin(): Position | undefined {
    const distances = this.repertoire.distancesTo(this.open);
    const starts = this.repertoire.starts.filter((start) => distances.has(keyOf(start)));
    this.passed = new Set();
    return starts.at(Math.floor(this.random() * starts.length));
  }

  asks(position: Position): boolean {
    return this.open.has(keyOf(position));
  }

  answered(position: Position): void {
    this.open.delete(keyOf(position));
    this.passed = new Set();
  }

  /**
   * The move on the way to the next question, or nothing where the line has no more. The other side's is drawn
   * by how often it is played, and mine is the first that will do.
   */
  async advance(position: Position): Promise<Move | undefined> {
    const key = keyOf(position);
    const distances = this.repertoire.distancesTo(this.open);
    // Once a line has come round in a circle, it takes the shortest way.
    const limit = this.passed.has(key) ? (distances.get(key) ?? 0) : Infinity;
    this.passed.add(key);
    const moves = this.repertoire
      .movesAt(position)
      .filter(({ to }) => (distances.get(to) ?? Infinity) < limit);
    if (moves.length < 2 || position.turn === this.repertoire.color) return moves.at(0)?.move;
    const played = await this.frequencies(position);
    const games = new Map(played.map(({ move, games }) => [keyOf(position.play(move)), games]));
    // One game is imagined for each, so that what nobody has played still comes up.
    const weight = ({ to }: PreparedMove): number => 1 + (games.get(to) ?? 0);
    return drawWeighted(moves, moves.map(weight), this.random).move;
  }
}
