import { seal } from "../base/container.ts";
import type { GameRecord } from "../game/record.ts";
import { parseFen } from "../notation/fen.ts";
import { Board } from "../rules/board.ts";
import { encodeMove, mirrorMove } from "../rules/codes.ts";
import { isPlayable } from "../rules/moves.ts";
import { BOOK_FILE, KEY_BYTES } from "./book.ts";
import { positionKey } from "./key.ts";

const RESULT_COLUMN: Record<string, number> = { "1-0": 1, "1/2-1/2": 2, "0-1": 3 };

/** Counts the opening moves of games, and writes them as a book. */
export class BookBuilder {
  private readonly maxPlies: number;
  private readonly board = new Board();
  /** For each key and move: games, Red's wins, draws and Black's wins. */
  private readonly positions = new Map<number, Map<number, number[]>>();

  constructor(maxPlies: number) {
    this.maxPlies = maxPlies;
  }

  /** Counts a game's main line. Throws an `InputError` if its start is impossible. */
  add(game: GameRecord): void {
    const board = parseFen(game.fen).toBoard(this.board);
    const column = RESULT_COLUMN[game.tags.Result];
    for (const recorded of game.moves.slice(0, this.maxPlies)) {
      const move = encodeMove(recorded.move);
      // Stopping at a repetition keeps a game from counting twice, and the book from going in circles.
      if (!isPlayable(board, move)) return;
      const { key, mirrored } = positionKey(board);
      board.make(move);
      if (board.previousOccurrence(board.ply) >= 0) return;
      const moves = this.positions.get(key) ?? new Map<number, number[]>();
      const stored = mirrored ? mirrorMove(move) : move;
      const counts = moves.get(stored) ?? [0, 0, 0, 0];
      counts[0]++;
      if (typeof column === "number") counts[column]++;
      this.positions.set(key, moves.set(stored, counts));
    }
  }

  /** The book file, with the moves that were played at least `minGames` times. */
  finish(minGames: number): { bytes: Uint8Array; positions: number; moves: number } {
    const payload: number[] = [];
    const total = { positions: 0, moves: 0 };
    for (const [key, moves] of [...this.positions].sort(([a], [b]) => a - b)) {
      const kept = [...moves].filter(([, [games]]) => games >= minGames).sort(([a], [b]) => a - b);
      if (kept.length === 0) continue;
      total.positions++;
      total.moves += kept.length;
      for (let i = 0; i < KEY_BYTES; i++) payload.push(Math.floor(key / 256 ** i) % 256);
      for (let value of [kept.length, ...kept.flat(2)]) {
        for (; value >= 128; value >>>= 7) payload.push((value & 127) | 128);
        payload.push(value);
      }
    }
    return { bytes: seal(BOOK_FILE, Uint8Array.from(payload)), ...total };
  }
}
