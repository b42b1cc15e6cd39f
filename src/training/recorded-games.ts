import { gainsAtLeast, valueAt } from "../engine/exchange.ts";
import type { GameRecord } from "../game/record.ts";
import { parseFen } from "../notation/fen.ts";
import { Board } from "../rules/board.ts";
import { encodeMove } from "../rules/codes.ts";
import { generateCaptures, isPlayable, MAX_MOVES } from "../rules/moves.ts";
import type { Dataset } from "./samples.ts";

const board = new Board();
const captures = new Int32Array(MAX_MOVES);

function materialLead(): number {
  let lead = 0;
  for (const [slot, point] of board.points.entries()) {
    if (point !== 0) lead += (slot >> 4 === board.side ? 1 : -1) * valueAt(board, point);
  }
  return lead;
}

function isQuiet(played: number): boolean {
  if (board.inCheck() || board.squares[played >> 8] !== 0) return false;
  const end = generateCaptures(board, board.side, captures, 0);
  return !captures.subarray(0, end).some((move) => gainsAtLeast(board, move, 200) && board.isLegal(move));
}

/**
 * Adds the quiet positions of a game that people played, scored by material: enough to train a first
 * network from nothing. False if the game has no result to learn from.
 */
export function addRecordedGame(dataset: Dataset, game: GameRecord): boolean {
  const redResult = ["0-1", "1/2-1/2", "1-0"].indexOf(game.tags.Result);
  if (redResult < 0 || game.moves.length === 0) return false;
  parseFen(game.fen).toBoard(board);
  const samples = dataset.nextGame();
  for (const recorded of game.moves) {
    const move = encodeMove(recorded.move);
    if (!isPlayable(board, move)) break;
    if (isQuiet(move)) samples.add(board, materialLead(), redResult);
    board.make(move);
  }
  return true;
}
