import { useEffect, useState } from "preact/hooks";
import { listed, type Task } from "../../../learn/lessons/types.ts";
import { parseFen } from "../../../notation/fen.ts";
import type { Position } from "../../../rules/position.ts";
import type { Move } from "../../../rules/types.ts";
import { reportMove } from "../../game-view/move-feedback.ts";

/** Slow enough for a newcomer to follow each move. */
export const MOVE_MS = 700;

/** Calls `action` once `delayMs` after `subject` has become something, unless it changes again first. */
export function useAfter(subject: unknown, delayMs: number, action: () => void): void {
  useEffect(() => {
    if (subject === undefined) return;
    const timer = setTimeout(action, delayMs);
    return () => clearTimeout(timer);
  }, [subject]);
}

/** Plays the last `most` of a task's opening moves, one by one. */
export function useLeadIn(
  task: Task,
  most = Infinity,
): { position: Position; lastMove?: Move; watching: boolean } {
  const moves = listed(task.before);
  const [ply, setPly] = useState(Math.max(0, moves.length - most));
  const watching = ply < moves.length;
  const position = moves.slice(0, ply).reduce((now, move) => now.play(move), parseFen(task.fen));
  useAfter(watching ? ply : undefined, MOVE_MS, () => {
    reportMove(position, moves[ply]);
    setPly(ply + 1);
  });
  return { position, lastMove: moves[ply - 1], watching };
}
