// Marks a move by whether it reaches the task's goal, and not by whether it is the model answer.
import { VALUES } from "../../motifs/attacks.ts";
import { type BoardFact, weakness } from "../../motifs/facts.ts";
import { Replay } from "../../motifs/replay.ts";
import { parseFen } from "../../notation/fen.ts";
import { BLACK, decodeMove, encodeMove, PAWN, RED, targetOf } from "../../rules/codes.ts";
import { legalMoves } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { Referee } from "../../rules/referee.ts";
import type { Move } from "../../rules/types.ts";
import { bestOf, forcesMate, lead, leadAfter, longestDefence, secures } from "./lookahead.ts";
import { listed, type MoveTask, type Task } from "./types.ts";

export type Fault =
  "no-check" | "no-mate" | "loses" | "wins-less" | "forfeits" | "misread" | "beside-the-point";

export type Mark =
  /** Without a reply, the task is passed. */
  | { right: true; reply?: Move }
  /** `reply` shows what is wrong with the move. */
  | { right: false; fault: Fault; reply?: Move };

/** The game of a task, after its opening moves and those that have been `played` since. */
export function refereeOf({ fen, before }: Task, played: readonly Move[] = []): Referee {
  return new Referee(parseFen(fen), [...listed(before), ...played]);
}

/** Whether a move loses no more than a pawn to any reply. */
export function isSafe(position: Position, move: Move): boolean {
  const board = position.toBoard();
  return secures(board, encodeMove(move), 2, lead(board) - VALUES[PAWN]);
}

/** Whether Red's move brings a weakness on Black, or rids Red of one. */
export function changes(goal: "cause" | "cure", fact: BoardFact, position: Position, move: Move): boolean {
  const replay = new Replay(position, [move]);
  if (goal === "cause")
    return weakness(fact, replay, 1, BLACK).length > weakness(fact, replay, 0, BLACK).length;
  return weakness(fact, replay, 1, RED, "any").length < weakness(fact, replay, 0, RED, "any").length;
}

function bestReply(position: Position, plies: number): Move {
  const board = position.toBoard();
  return decodeMove(bestOf(board, legalMoves(board), plies));
}

/** What is left of the model answer, or nothing once it has been left. */
function restOfLine(task: MoveTask, played: readonly Move[]): Move[] {
  const line = listed(task.line);
  return played.every((move, ply) => move === line[ply]) ? line.slice(played.length) : [];
}

/** Marks a legal move that follows the moves `played`, which were all right. */
export function markMove(task: MoveTask, played: readonly Move[], move: Move): Mark {
  const referee = refereeOf(task, played);
  const { position } = referee;
  const [board, next] = [position.toBoard(), position.play(move)];
  const plies = listed(task.line).length - played.length;
  const [modelReply] = restOfLine(task, [...played, move]);
  const mates = next.legalMoves().length === 0;
  const rightIf = (right: boolean, fault: Fault): Mark => (right ? { right } : { right, fault });
  const loses = (): Mark | undefined =>
    isSafe(position, move) ? undefined : { right: false, fault: "loses", reply: bestReply(next, 1) };

  switch (task.goal) {
    case "escape":
      return { right: true };
    case "check":
      return rightIf(next.inCheck, "no-check");
    case "read":
      return rightIf(move === task.line, "misread");
    case "choose":
      return rightIf([task.line, ...listed(task.others)].includes(move), "beside-the-point");
    case "safe":
      return loses() ?? { right: true };
    case "vary":
      return loses() ?? rightIf(referee.verdictAfter(move)?.result !== "0-1", "forfeits");
    case "cause":
    case "cure":
      return loses() ?? rightIf(changes(task.goal, task.fact, position, move), "beside-the-point");
    case "mate": {
      if (mates) return { right: true };
      const moves = (plies + 1) / 2;
      const reply = modelReply ?? decodeMove(longestDefence(next.toBoard(), moves - 1));
      if (forcesMate(board, encodeMove(move), moves)) return { right: true, reply };
      return { right: false, fault: "no-mate", reply };
    }
    case "win": {
      if (mates) return { right: true };
      const model = modelMove(task, played);
      // To take the same prize with another piece is as good, give or take a pawn.
      const slack = plies === 1 && model.endsWith(move.slice(2)) ? VALUES[PAWN] : 0;
      const wanted = leadAfter(board, encodeMove(model), plies + 1) - slack;
      // The last move must take the prize, even if that could wait.
      const cashes = plies > 1 || position.pieceAt(move.slice(2)) !== undefined;
      if (!cashes || !secures(board, encodeMove(move), plies + 1, wanted)) {
        return loses() ?? { right: false, fault: "wins-less" };
      }
      return { right: true, reply: plies > 1 ? (modelReply ?? bestReply(next, plies)) : undefined };
    }
  }
}

/** A right move after those `played`: that of the model answer, for as long as it has been followed. */
export function modelMove(task: MoveTask, played: readonly Move[]): Move {
  const [next] = restOfLine(task, played);
  if (next) return next;
  const board = refereeOf(task, played).position.toBoard();
  const plies = listed(task.line).length - played.length;
  const moves = legalMoves(board);
  const mate =
    task.goal === "mate" ? moves.find((move) => forcesMate(board, move, (plies + 1) / 2)) : undefined;
  const takes = moves.filter((move) => plies === 1 && board.squares[targetOf(move)] !== 0);
  return decodeMove(mate ?? bestOf(board, takes.length > 0 ? takes : moves, plies + 1));
}

/** Every way of passing a task, with Black's replies. */
export function rightLines(task: MoveTask, played: readonly Move[] = []): Move[][] {
  return refereeOf(task, played)
    .position.legalMoves()
    .flatMap((move) => {
      const mark = markMove(task, played, move);
      if (!mark.right) return [];
      return mark.reply ? rightLines(task, [...played, move, mark.reply]) : [[...played, move]];
    });
}
