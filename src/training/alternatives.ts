// What strong players' choices say about positions, in the manner of comparison training: the position after
// the move that was played should look better than those after moves that were not.
import type { Random } from "../base/random.ts";
import { gainsAtLeast } from "../engine/exchange.ts";
import type { GameRecord } from "../game/record.ts";
import { parseFen } from "../notation/fen.ts";
import { Board } from "../rules/board.ts";
import { encodeMove } from "../rules/codes.ts";
import { generateCaptures, generateQuiets, isPlayable, MAX_MOVES } from "../rules/moves.ts";
import { type Dataset, type Samples, UNFINISHED } from "./samples.ts";

/** A move that was played meets six others. */
export const CONTEST_SIZE = 7;
/** A position in which a capture wins this much is the search's to judge, not the network's. */
const WINNING_CAPTURE_CP = 100;

const board = new Board();
const quiets = new Int32Array(MAX_MOVES);
const captures = new Int32Array(MAX_MOVES);

function staysQuiet(move: number): boolean {
  if (!board.isLegal(move) || board.givesCheck(move)) return false;
  board.makeKnown(move, false);
  let left = generateCaptures(board, board.side, captures, 0);
  while (left > 0 && !gainsAtLeast(board, captures[left - 1], WINNING_CAPTURE_CP)) left--;
  board.unmake();
  return left === 0;
}

function addSet(samples: Samples, played: number, random: Random): void {
  if (board.inCheck() || board.squares[played >> 8] !== 0 || !staysQuiet(played)) return;
  const set = [played];
  for (let left = generateQuiets(board, board.side, quiets, 0); left > 0 && set.length < CONTEST_SIZE; ) {
    const at = Math.floor(random() * left);
    const move = quiets[at];
    quiets[at] = quiets[--left];
    if (move !== played && staysQuiet(move)) set.push(move);
  }
  for (const move of set.length === CONTEST_SIZE ? set : []) {
    board.makeKnown(move, false);
    samples.add(board, 0, UNFINISHED);
    board.unmake();
  }
}

export function addAlternatives(dataset: Dataset, game: GameRecord, random: Random): void {
  parseFen(game.fen).toBoard(board);
  for (const recorded of game.moves) {
    const move = encodeMove(recorded.move);
    if (!isPlayable(board, move)) break;
    addSet(dataset.alternatives, move, random);
    board.make(move);
  }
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
