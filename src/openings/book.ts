// The opening book; docs/engine.md gives its layout.

import { type FileKind, unseal, viewOf } from "../base/container.ts";
import { refusal } from "../base/errors.ts";
import { drawWeighted, type Random } from "../base/random.ts";
import { decodeMove, mirrorMove } from "../rules/codes.ts";
import { isPlayable } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import type { Color, Move } from "../rules/types.ts";
import { positionKey } from "./key.ts";

export interface BookMove {
  move: Move;
  games: number;
  redWins: number;
  draws: number;
  blackWins: number;
}

export const BOOK_FILE: FileKind = { magic: "QJBK", version: 1, name: "opening book" };
export const KEY_BYTES = 6;

/** What masters played in each position, and how those games ended. */
export class Book {
  /** For each key: move, games, Red's wins, draws and Black's wins, for one move after another. */
  private readonly positions = new Map<number, number[]>();

  /** Throws an `InputError` if the bytes are not a sound book. */
  constructor(bytes: Uint8Array) {
    const { payload } = unseal(BOOK_FILE, bytes);
    const view = viewOf(payload);
    let at = 0;
    const varint = (): number => {
      let value = 0;
      for (let scale = 1; ; scale *= 128) {
        if (at >= payload.length) throw refusal("book.damaged");
        value += (payload[at] & 127) * scale;
        if (payload[at++] < 128) return value;
      }
    };
    while (at + KEY_BYTES < payload.length) {
      const key = view.getUint32(at, true) + view.getUint16(at + 4, true) * 2 ** 32;
      at += KEY_BYTES;
      const numbers: number[] = [];
      for (let left = 5 * varint(); left > 0; left--) numbers.push(varint());
      this.positions.set(key, numbers);
    }
  }

  /** The moves played in a position or its mirror image, commonest first. */
  moves(position: Position): BookMove[] {
    const board = position.toBoard();
    const { key, mirrored } = positionKey(board);
    const numbers = this.positions.get(key) ?? [];
    const moves: BookMove[] = [];
    for (let i = 0; i < numbers.length; i += 5) {
      const [stored, games, redWins, draws, blackWins] = numbers.slice(i, i + 5);
      const move = mirrored ? mirrorMove(stored & 0xffff) : stored & 0xffff;
      if (isPlayable(board, move)) moves.push({ move: decodeMove(move), games, redWins, draws, blackWins });
    }
    return moves.sort((a, b) => b.games - a.games);
  }
}

/** A move needs this many games, and this share of the commonest move's, before the engine trusts it. */
const MIN_GAMES = 4;
const MIN_SHARE = 0.03;
/** How far a move's results may fall below those of the commonest. */
const MAX_SHORTFALL = 0.08;

/**
 * Draws a sound move, favouring the common ones but not so much that every game is the same. With less `theory`
 * than 1, any move that has been played often enough will do, and the common ones are favoured less.
 */
export function chooseBookMove(
  moves: readonly BookMove[],
  turn: Color,
  random: Random,
  theory = 1,
): Move | undefined {
  // Four imagined draws keep a move with few games from looking very good or very bad.
  const results = ({ redWins, draws, blackWins }: BookMove): number =>
    ((turn === "red" ? redWins : blackWins) + draws / 2 + 2) / (redWins + draws + blackWins + 4);
  const sound = moves.filter(
    (move) =>
      move.games >= MIN_GAMES &&
      (theory < 1 ||
        (move.games >= MIN_SHARE * moves[0].games &&
          results(move) >= Math.max(0.3, results(moves[0]) - MAX_SHORTFALL))),
  );
  const weights = sound.map(({ games }) => games ** (0.75 * theory ** 2));
  return sound.length > 0 ? drawWeighted(sound, weights, random).move : undefined;
}
