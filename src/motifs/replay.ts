import type { Board } from "../rules/board.ts";
import { encodeMove, originOf, targetOf } from "../rules/codes.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";

/** A line with the board before each of its moves and after the last, in which pieces can be followed. */
export class Replay {
  readonly boards: Board[];
  readonly length: number;
  private readonly moves: number[];

  /** Throws an `InputError` if a move is illegal. */
  constructor(start: Position, line: readonly Move[]) {
    let position = start;
    this.boards = [start.toBoard()];
    for (const move of line) {
      position = position.play(move);
      this.boards.push(position.toBoard());
    }
    this.moves = line.map(encodeMove);
    this.length = line.length;
  }

  get end(): Board {
    return this.boards[this.length];
  }

  from(index: number): number {
    return originOf(this.moves[index]);
  }

  to(index: number): number {
    return targetOf(this.moves[index]);
  }

  /** The piece that a move takes, or 0. */
  taken(index: number): number {
    return this.boards[index].squares[this.to(index)];
  }

  checks(index: number): boolean {
    return this.boards[index + 1].inCheck();
  }

  /** Where the piece that is on `point` of board `now` stands on board `then`; 0 once it has been taken. */
  follow(point: number, now: number, then: number): number {
    let at = point;
    for (let index = now - 1; index >= then; index--) if (this.to(index) === at) at = this.from(index);
    for (let index = now; index < then; index++) {
      if (this.to(index) === at) return 0;
      if (this.from(index) === at) at = this.to(index);
    }
    return at;
  }
}
