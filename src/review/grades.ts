import { winningChance } from "../engine/score.ts";
import type { Score } from "../engine/types.ts";
import { negated, winsIn } from "./appraisal.ts";
import type { Grade, Judgement, SideSummary } from "./types.ts";

// The least loss of winning chance for each grade.
export const INACCURACY = 0.06;
export const MISTAKE = 0.12;
const BLUNDER = 0.2;

/** Letting so short a mate slip is worth a remark even when the game is still won. */
const PLAIN_MATE = 3;
/** A move's accuracy halves with each such loss of winning chance. */
const ACCURACY_HALF_LIFE = 0.14;
/** Keeps one move from taking a whole game's accuracy to nothing. */
const LEAST_ACCURACY = 10;

/** The winning chance of the side that a score is for, also when the game is over. */
export function chanceOf(score: Score): number {
  if (score.mate !== undefined) return score.cp > 0 ? 1 : 0;
  return winningChance(score);
}

/** Both scores are for the mover. */
export function lostChance(best: Score, played: Score): number {
  return Math.max(0, chanceOf(best) - chanceOf(played));
}

/** The grade of a move other than the engine's choice. One that still mates, however slowly, is good. */
export function gradeOf(best: Score, played: Score): Grade {
  const lost = lostChance(best, played);
  if (lost >= BLUNDER) return "blunder";
  if (lost >= MISTAKE) return "mistake";
  const missedMate = (winsIn(best) ?? Infinity) <= PLAIN_MATE && winsIn(played) === undefined;
  const allowedMate = (winsIn(negated(played)) ?? Infinity) <= PLAIN_MATE && best.mate === undefined;
  return lost >= INACCURACY || missedMate || allowedMate ? "inaccuracy" : "good";
}

export function isFault(grade: Grade): boolean {
  return grade !== "best" && grade !== "good";
}

/** A mistake, a blunder or a missed mate: a fault that is worth practising. */
export function isSerious({ grade, reason }: Judgement): boolean {
  return reason !== undefined && (grade !== "inaccuracy" || reason.kind === "missed-mate");
}

/** Accuracy lies midway between the plain mean and the harmonic one, which a few bad moves pull down. */
export function summarizeSide(judgements: readonly Judgement[]): SideSummary {
  const count = (wanted: Grade): number => judgements.filter(({ grade }) => grade === wanted).length;
  const counts = {
    inaccuracies: count("inaccuracy"),
    mistakes: count("mistake"),
    blunders: count("blunder"),
  };
  if (judgements.length === 0) return counts;
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
  const each = judgements.map((move) =>
    Math.max(LEAST_ACCURACY, 100 * 0.5 ** (move.lostChance / ACCURACY_HALF_LIFE)),
  );
  const accuracy = (mean(each) + 1 / mean(each.map((value) => 1 / value))) / 2;
  return { accuracy: Math.round(10 * accuracy) / 10, ...counts };
}
