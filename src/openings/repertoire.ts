// One side's prepared trees as one graph of positions, so that transpositions and mirror images meet.
import type { GameRecord, RecordedMove } from "../game/record.ts";
import { depthFirst } from "../game/walk.ts";
import { parseFen } from "../notation/fen.ts";
import { COLORS, decodeMove, encodeMove, mirrorMove } from "../rules/codes.ts";
import { isPlayable } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import type { Color, Move } from "../rules/types.ts";
import { positionKey } from "./key.ts";

export interface PreparedMove {
  move: Move;
  /** The key of the position that it leads to. */
  to: number;
  comment?: string;
}

interface Place {
  turn: Color;
  /** The first tree that has it. */
  tree: string;
  /** As they are played in the position that the key stands for. */
  moves: PreparedMove[];
  /** The keys of the positions that lead here. */
  from: number[];
}

/** Where a game parted from a repertoire for good. */
export interface Departure {
  /** The moves that were played before it. */
  ply: number;
  position: Position;
  /** Nothing if the game ended within the preparation. */
  played?: Move;
  /** Empty if the preparation ended there. */
  prepared: Move[];
}

export function keyOf(position: Position): number {
  return positionKey(position.toBoard()).key;
}

const mirrored = (move: Move): Move => decodeMove(mirrorMove(encodeMove(move)));

export class Repertoire {
  readonly color: Color;
  /** The starts of its trees, but for those that an earlier tree reaches. */
  readonly starts: Position[] = [];
  private readonly places = new Map<number, Place>();

  constructor(color: Color) {
    this.color = color;
  }

  /** Adds every line of a tree, known as `tree`. Throws an `InputError` if its start is impossible. */
  add(record: GameRecord, tree: string): void {
    const start = parseFen(record.fen);
    const board = start.toBoard();
    const reach = (): Place => {
      const { key } = positionKey(board);
      const place = this.places.get(key) ?? { turn: COLORS[board.side], tree, moves: [], from: [] };
      this.places.set(key, place);
      return place;
    };
    if (!this.has(start)) this.starts.push(start);
    reach();
    type Step = { line: readonly RecordedMove[]; index: number; ply: number };
    depthFirst<Step>([{ line: record.moves, index: 0, ply: 0 }], ({ line, index, ply }) => {
      if (index >= line.length) return [];
      while (board.ply > ply) board.unmake();
      const { move, comment, variations = [] } = line[index];
      const others = variations.map((line) => ({ line, index: 0, ply }));
      if (!isPlayable(board, encodeMove(move))) return others;
      const [before, { moves }] = [positionKey(board), reach()];
      board.make(encodeMove(move));
      const to = positionKey(board).key;
      const known = moves.find((each) => each.to === to);
      if (known) known.comment ||= comment;
      else {
        moves.push({ move: before.mirrored ? mirrored(move) : move, to, comment });
        reach().from.push(before.key);
      }
      return [{ line, index: index + 1, ply: ply + 1 }, ...others];
    });
  }

  has(position: Position): boolean {
    return this.places.has(keyOf(position));
  }

  /** The first tree in which a position stands. */
  treeOf(position: Position): string | undefined {
    return this.places.get(keyOf(position))?.tree;
  }

  /** The prepared moves of whichever side is to move, main lines first. */
  movesAt(position: Position): PreparedMove[] {
    const { key, mirrored: flipped } = positionKey(position.toBoard());
    const moves = this.places.get(key)?.moves ?? [];
    return flipped ? moves.map((each) => ({ ...each, move: mirrored(each.move) })) : moves;
  }

  /** Whether a legal move is my own choice, or a reply to which I have an answer, if only by transposition. */
  covers(position: Position, move: Move): boolean {
    const to = keyOf(position.play(move));
    if (position.turn === this.color) return this.movesAt(position).some((each) => each.to === to);
    return (this.places.get(to)?.moves.length ?? 0) > 0;
  }

  /** The keys of the positions in which I have a move to remember. */
  questions(): number[] {
    return [...this.places].flatMap(([key, { turn, moves }]) =>
      turn === this.color && moves.length > 0 ? key : [],
    );
  }

  /** The keys of the positions to which the moves prepared in one lead. */
  answersTo(key: number): number[] {
    return this.places.get(key)?.moves.map(({ to }) => to) ?? [];
  }

  /** For each position that leads to one of `keys`, the fewest moves that it takes. */
  distancesTo(keys: Iterable<number>): Map<number, number> {
    const distances = new Map(Array.from(keys, (key) => [key, 0]));
    // A map's iterator also meets what is added on the way.
    for (const [key, distance] of distances) {
      for (const earlier of this.places.get(key)?.from ?? []) {
        if (!distances.has(earlier)) distances.set(earlier, distance + 1);
      }
    }
    return distances;
  }

  /** Follows a game to its last prepared position, so a detour that transposes back is no departure. */
  departure(start: Position, moves: readonly Move[]): Departure | undefined {
    let last: Departure | undefined;
    let position = start;
    for (let ply = 0; ply <= moves.length; ply++) {
      const played = moves.at(ply);
      if (this.has(position)) {
        last = { ply, position, played, prepared: this.movesAt(position).map(({ move }) => move) };
      }
      if (played) position = position.play(played);
    }
    return last;
  }
}
