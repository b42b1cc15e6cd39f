// What is said of a move. Motifs are found in the moves that were played, so another right answer gets its own name.

import { CUSTOMS } from "../../../diagram/customs.ts";
import type { LessonId } from "../../../learn/lessons/catalogue.ts";
import { type Fault, refereeOf } from "../../../learn/lessons/marking.ts";
import { listed, type MoveTask } from "../../../learn/lessons/types.ts";
import { findMatePatterns } from "../../../motifs/mates.ts";
import { motifTitle } from "../../../motifs/names.ts";
import { findTactics } from "../../../motifs/tactics.ts";
import { formatMove } from "../../../notation/moves.ts";
import type { Position } from "../../../rules/position.ts";
import type { Move, Square } from "../../../rules/types.ts";
import { pieceName } from "../../i18n/common.ts";
import { locale, t } from "../../i18n/locale.ts";
import { moveName } from "../../i18n/moves.ts";

/** A move in the notation that the lesson teaches, and in the user's own if that is another. */
export function writtenMove(position: Position, move: Move): string {
  const [taught, own] = [
    formatMove(position, move, CUSTOMS[locale.value].notation),
    moveName(position, move),
  ];
  return taught === own ? taught : `${taught} (${own})`;
}

export function describeFault(
  position: Position,
  move: Move,
  { fault, reply }: { fault: Fault; reply?: Move },
): string {
  if (fault === "misread") return t.learn.misread(writtenMove(position, move));
  const next = position.play(move);
  const taken = reply && next.pieceAt(reply.slice(2));
  if (fault === "loses" && reply && next.play(reply).legalMoves().length === 0) return t.learn.mated;
  return fault === "loses" && taken ? t.learn.taken(pieceName(taken)) : t.learn.faults[fault];
}

/** The other pieces in the lesson's tactic, once its first move has been played. */
export function tacticRings(task: MoveTask, lesson: LessonId, [first, ...later]: readonly Move[]): Square[] {
  const line = listed(task.line);
  if (task.goal !== "win" || first !== line[0] || later.length > 0) return [];
  const tactic = findTactics(refereeOf(task).position, line).find(({ name }) => name === lesson);
  return tactic?.squares.slice(1) ?? [];
}

/** What the moves that passed a task have done, and the pieces to look at. */
export function describePass(
  task: MoveTask,
  lesson: LessonId,
  moves: readonly Move[],
): { text: string; squares: Square[] } {
  const start = refereeOf(task).position;
  const end = refereeOf(task, moves).position;
  if (end.legalMoves().length === 0) {
    const patterns = findMatePatterns(start, moves);
    const pattern = patterns.find(({ name }) => name === lesson) ?? patterns.at(0);
    if (!end.inCheck) return { text: t.learn.stalemate, squares: pattern?.squares ?? [] };
    if (!pattern) return { text: t.learn.mate, squares: [] };
    return { text: t.learn.namedMate(motifTitle(pattern.name, locale.value)), squares: pattern.squares };
  }
  const taken = refereeOf(task, moves.slice(0, -1)).position.pieceAt(moves[moves.length - 1].slice(2));
  return { text: task.goal === "win" && taken ? t.learn.won(pieceName(taken)) : t.learn.right, squares: [] };
}
