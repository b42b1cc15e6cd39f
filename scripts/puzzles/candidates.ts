import { DECIDED, describeScore } from "../../src/engine/score.ts";
import type { Prover } from "../../src/learn/puzzles/prover.ts";
import type { PuzzleTask } from "../../src/learn/puzzles/themes.ts";
import { exchangeGain, mateThreat } from "../../src/motifs/attacks.ts";
import { formatFen } from "../../src/notation/fen.ts";
import { LEAST_GAIN } from "../../src/review/material.ts";
import { Board, SLOT_PIECE } from "../../src/rules/board.ts";
import { decodeMove, encodeMove, originOf, targetOf } from "../../src/rules/codes.ts";
import { Position } from "../../src/rules/position.ts";
import { type Move, opposite } from "../../src/rules/types.ts";
import type { PlayedGame } from "../../src/training/selfplay-file.ts";
import type { Quotas } from "./quotas.ts";

/** A move that costs this much, by the scores before and after it, is taken for a slip. */
const SLIP_CP = 130;
/** With a smaller lead there is no piece to win; past a rout any move wins. */
const LEAD_CP = 240;
const ROUT_CP = 2000;
const LEVEL_CP = 200;
const LONGEST_MATE = 5;
const OPENING_PLIES = 14;
/** After so long without a capture the players are only shuffling. */
const STALE_PLIES = 14;

export interface Candidate {
  task: PuzzleTask;
  position: Position;
  lastMove: Move;
  /** Whether a level chose `lastMove` in place of the game's move. */
  strayed?: boolean;
}

/** What the side to move may have to find, given its score and its likely move. */
function winningTask(position: Position, cp: number, likely: number, quotas: Quotas): PuzzleTask | undefined {
  const { mate } = describeScore(cp);
  if (mate !== undefined) return mate > 0 && mate <= LONGEST_MATE ? "mate" : undefined;
  if (cp < LEAD_CP || cp >= ROUT_CP) return undefined;
  const board = position.toBoard();
  const [from, to] = [originOf(likely), targetOf(likely)];
  const plain = board.squares[to] !== 0 && exchangeGain(board, from, to) >= LEAST_GAIN;
  return plain && !quotas.hasRoomForPlainCaptures() ? undefined : "material";
}

/**
 * Strong players parry a threat before it can make a puzzle. Where passing would lose, the parry may be the only
 * defence, and a weak level's move in its place may let the threat be carried out.
 */
function* aroundThreat(
  here: Omit<Candidate, "task">,
  played: Move,
  prover: Prover,
  quotas: Quotas,
): Generator<Candidate> {
  const taskIn = (position: Position): PuzzleTask | undefined => {
    const line = prover.glance(formatFen(position));
    return line?.moves[0]
      ? winningTask(position, line.score.cp, encodeMove(line.moves[0]), quotas)
      : undefined;
  };
  const { position } = here;
  const threat = taskIn(Position.fromSetup({ pieces: position.pieces, turn: opposite(position.turn) }));
  if (!threat) return;
  yield { task: "defence", ...here };
  const move = quotas.hasRoomFor(threat) ? prover.stray(formatFen(position), played) : undefined;
  const task = move && taskIn(position.play(move));
  if (move && task) yield { task, position: position.play(move), lastMove: move, strayed: true };
}

/** The positions of a game that its stored scores point to, and then those around its threats. */
export function* candidatesIn(game: PlayedGame, prover: Prover, quotas: Quotas): Generator<Candidate> {
  const { points, side, moves, scores } = game;
  const board = new Board();
  for (const [slot, point] of points.entries()) if (point !== 0) board.put(SLOT_PIECE[slot], point);
  board.begin(side);
  const quiet: [here: Omit<Candidate, "task">, played: Move][] = [];
  for (let ply = 1; ply < moves.length; ply++) {
    board.make(moves[ply - 1]);
    if (ply < OPENING_PLIES) continue;
    const score = scores[ply];
    const here = { position: Position.fromBoard(board), lastMove: decodeMove(moves[ply - 1]) };
    // The stored search is short, and sees a mate a move or two late.
    const mating = scores.slice(ply, ply + 5).some((later, plies) => plies % 2 === 0 && later > DECIDED);
    const gained = score + scores[ply - 1] >= SLIP_CP;
    const task = mating ? "mate" : gained && winningTask(here.position, score, moves[ply], quotas);
    if (task) yield { task, ...here };
    const calm = !board.inCheck() && board.squares[targetOf(moves[ply])] === 0;
    const alive = Math.abs(score) <= LEVEL_CP && board.quietPlies() < STALE_PLIES;
    const mayDefend = alive && quotas.hasRoomFor("defence") && board.squares[targetOf(moves[ply])] === 0;
    if (mayDefend && (board.inCheck() || mateThreat(board, board.side ^ 1) !== undefined))
      yield { task: "defence", ...here };
    else if (calm && alive && quotas.hasRoomFor("material")) quiet.push([here, decodeMove(moves[ply])]);
  }
  for (const [here, played] of quiet) yield* aroundThreat(here, played, prover, quotas);
}
