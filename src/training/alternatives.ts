// What strong players' choices say about positions, in the manner of comparison training: the position after
// the move that was played should look better than those after moves that were not.
import type { Random } from "../base/random.ts";
import { gainsAtLeast } from "../engine/exchange.ts";
import type { GameRecord } from "../game/record.ts";
import { parseFen } from "../notation/fen.ts";
import { Board } from "../rules/board.ts";
import { encodeMove } from "../rules/codes.ts";
import { generateCaptures, generateQuiets, isPlayable, MAX_MOVES } from "../rules/moves.ts";
import type { Pass } from "./pass.ts";
import { type Dataset, Samples, UNFINISHED } from "./samples.ts";

/** A move that was played meets six others. */
export const CONTEST_SIZE = 7;
/** A position in which a capture wins this much is the search's to judge, not the network's. */
const WINNING_CAPTURE_CP = 100;

const board = new Board();
const quiets = new Int32Array(MAX_MOVES);
const captures = new Int32Array(MAX_MOVES);
/** The positions after one position's moves, the played move's first. */
const found = new Samples();

/** Adds the position after a move to `found`, if the move is legal and leaves the position quiet. */
function tryMove(move: number): void {
  if (!board.isLegal(move) || board.givesCheck(move)) return;
  board.makeKnown(move, false);
  let left = generateCaptures(board, board.side, captures, 0);
  while (left > 0 && !gainsAtLeast(board, captures[left - 1], WINNING_CAPTURE_CP)) left--;
  if (left === 0) found.add(board, 0, UNFINISHED);
  board.unmake();
}

function addSet(samples: Samples, played: number, pass: Pass): void {
  found.count = 0;
  if (!board.inCheck() && board.squares[played >> 8] === 0) tryMove(played);
  if (found.count === 0) return;
  for (const move of quiets.subarray(0, generateQuiets(board, board.side, quiets, 0)))
    if (move !== played) tryMove(move);
  if (found.count < CONTEST_SIZE) return;
  // A logit is the opponent's, so the lowest come from the moves that look best.
  const rivals = Array.from({ length: found.count - 1 }, (_, i) => ({
    sample: i + 1,
    logit: pass.forward(found.bytes, 2 * (i + 1)),
  })).sort((a, b) => a.logit - b.logit);
  samples.copy(found, 0);
  for (const { sample } of rivals.slice(0, CONTEST_SIZE - 1)) samples.copy(found, sample);
}

/** Sets each quiet move of a game against those that a merged model likes best: the rest would teach it little. */
export function addAlternatives(dataset: Dataset, game: GameRecord, pass: Pass): void {
  parseFen(game.fen).toBoard(board);
  pass.open();
  for (const recorded of game.moves) {
    const move = encodeMove(recorded.move);
    if (!isPlayable(board, move)) break;
    addSet(dataset.alternatives, move, pass);
    board.make(move);
  }
  pass.close();
}

/** Choices of samples as `Pass.forward` takes them, `CONTEST_SIZE` to a contest, with the played move first. */
export function drawContests(alternatives: Samples, count: number, random: Random): Uint32Array {
  const choices = new Uint32Array(count * CONTEST_SIZE);
  for (let at = 0; at < choices.length; at += CONTEST_SIZE) {
    const played = CONTEST_SIZE * Math.floor((random() * alternatives.count) / CONTEST_SIZE);
    const mirrored = random() < 0.5 ? 1 : 0;
    for (let n = 0; n < CONTEST_SIZE; n++) choices[at + n] = 2 * (played + n) + mirrored;
  }
  return choices;
}
