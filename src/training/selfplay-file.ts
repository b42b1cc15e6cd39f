// A file of self-play games; docs/network.md gives its layout.

import { type FileKind, seal, unseal, viewOf } from "../base/container.ts";
import { InputError } from "../base/errors.ts";
import { gainsAtLeast } from "../engine/exchange.ts";
import { Board, SLOT_PIECE } from "../rules/board.ts";
import { isPlayable } from "../rules/moves.ts";
import { withHindsight } from "./hindsight.ts";
import { type Dataset, resultFor, UNFINISHED } from "./samples.ts";

const SELFPLAY_FILE: FileKind = { magic: "QJSP", version: 2, name: "self-play file" };
const HEAD_BYTES = 36;
/** Late in a long shuffle, the score says more about the no-capture limit than about the position. */
const MAX_QUIET_PLIES = 40;
/** Quiescence never tries a capture that loses this much, so the network has to know when one works. */
const SACRIFICE_CP = 100;

export interface PlayedGame {
  /** The start, as `Board.points`, and the side to move. */
  points: Uint8Array;
  side: number;
  /** 0 if Red lost, 1 for a draw, 2 if Red won, or `UNFINISHED`. */
  redResult: number;
  moves: number[];
  /** The search's score for the mover, before each move. */
  scores: number[];
}

export function formatPlayedGames(games: readonly PlayedGame[]): Uint8Array {
  const payload = new Uint8Array(games.reduce((sum, game) => sum + HEAD_BYTES + 4 * game.moves.length, 0));
  const view = viewOf(payload);
  let at = 0;
  for (const { points, side, redResult, moves, scores } of games) {
    payload.set([...points, side, redResult], at);
    view.setUint16(at + 34, moves.length, true);
    at += HEAD_BYTES;
    for (const [i, move] of moves.entries()) {
      view.setUint16(at, move, true);
      view.setInt16(at + 2, scores[i], true);
      at += 4;
    }
  }
  return seal(SELFPLAY_FILE, payload);
}

/** Throws an `InputError` if the bytes are not a sound self-play file. */
export function parsePlayedGames(bytes: Uint8Array): PlayedGame[] {
  const { payload } = unseal(SELFPLAY_FILE, bytes);
  const view = viewOf(payload);
  const games: PlayedGame[] = [];
  for (let at = 0; at < payload.length; ) {
    const length = at + HEAD_BYTES <= payload.length ? view.getUint16(at + 34, true) : 0;
    const end = at + HEAD_BYTES + 4 * length;
    const [side, redResult] = payload.subarray(at + 32, at + 34);
    if (end > payload.length || side > 1 || redResult > UNFINISHED) {
      throw new InputError("selfplay.damaged", `game ${games.length + 1} of the self-play file is damaged`);
    }
    const game: PlayedGame = {
      points: payload.subarray(at, at + 32),
      side,
      redResult,
      moves: [],
      scores: [],
    };
    for (at += HEAD_BYTES; at < end; at += 4) {
      game.moves.push(view.getUint16(at, true));
      game.scores.push(view.getInt16(at + 2, true));
    }
    games.push(game);
  }
  return games;
}

const board = new Board();

/** Adds a game's quiet positions: those that the network will be asked about. */
export function addPlayedGame(dataset: Dataset, game: PlayedGame): void {
  board.clear();
  for (const [slot, point] of game.points.entries())
    if (board.squares[point] === 0) board.put(SLOT_PIECE[slot], point);
  board.begin(game.side);
  const samples = dataset.nextGame();
  const targets = withHindsight(game.scores, resultFor(game.side, game.redResult));
  for (const [i, move] of game.moves.entries()) {
    if (!isPlayable(board, move))
      throw new InputError("selfplay.damaged", "a self-play game holds an illegal move");
    const quiet =
      !board.inCheck() && (board.squares[move >> 8] === 0 || !gainsAtLeast(board, move, -SACRIFICE_CP));
    const fresh = board.quietPlies() <= MAX_QUIET_PLIES && board.previousOccurrence(board.ply) < 0;
    if (quiet && fresh) samples.add(board, targets[i], game.redResult);
    board.make(move);
  }
}
