// A piece collects stars by the rules of its movement, on a board where nothing else moves.
import { parseSetup } from "../../notation/fen.ts";
import { Board } from "../../rules/board.ts";
import { decodeSquare, encodeSquare, POINTS, RED, sideOf } from "../../rules/codes.ts";
import { type Illegality, whyIllegal } from "../../rules/illegal.ts";
import { reaches } from "../../rules/moves.ts";
import { loadSetup } from "../../rules/setup.ts";
import type { Move, PlacedPiece, Role, Square } from "../../rules/types.ts";
import { listed, type TourTask } from "./types.ts";

const scratch = new Board();

export class Tour {
  readonly role: Role;
  readonly pieces: readonly PlacedPiece[];
  /** Those that are still to be collected. */
  readonly stars: readonly Square[];

  private constructor(role: Role, pieces: readonly PlacedPiece[], stars: readonly Square[]) {
    this.role = role;
    this.pieces = pieces;
    this.stars = stars;
  }

  static of({ role, fen, stars }: TourTask): Tour {
    return new Tour(role, parseSetup(fen).pieces, listed(stars));
  }

  private get movers(): Square[] {
    return this.pieces
      .filter(({ color, role }) => color === "red" && role === this.role)
      .map(({ square }) => square);
  }

  private toBoard(): Board {
    return loadSetup(scratch, { pieces: this.pieces, turn: "red" });
  }

  moves(): Move[] {
    const board = this.toBoard();
    const free = POINTS.filter((to) => !board.squares[to] || sideOf(board.squares[to]) !== RED);
    return this.movers.flatMap((from) =>
      free.filter((to) => reaches(board, encodeSquare(from), to)).map((to) => from + decodeSquare(to)),
    );
  }

  /** Why a move is not among `moves`; nothing if it is another kind of piece that was tried. */
  whyNot(move: Move): Illegality | undefined {
    return this.movers.includes(move.slice(0, 2)) ? whyIllegal(this.toBoard(), move) : undefined;
  }

  play(move: Move): Tour {
    const [from, to] = [move.slice(0, 2), move.slice(2)];
    const pieces = this.pieces
      .filter(({ square }) => square !== to)
      .map((piece) => (piece.square === from ? { ...piece, square: to } : piece));
    return new Tour(
      this.role,
      pieces,
      this.stars.filter((star) => star !== to),
    );
  }

  /** A shortest way to the remaining stars, or nothing if one is out of reach. */
  shortest(): Move[] | undefined {
    const seen = new Set<string>();
    const queue: [Tour, Move[]][] = [[this, []]];
    for (const [tour, way] of queue) {
      if (tour.stars.length === 0) return way;
      for (const move of tour.moves()) {
        const next = tour.play(move);
        const key = `${next.pieces.map(({ square, role }) => square + role)} ${next.stars}`;
        if (!seen.has(key)) queue.push([next, [...way, move]]);
        seen.add(key);
      }
    }
    return undefined;
  }
}
