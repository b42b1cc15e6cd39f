import type { Score } from "../engine/types.ts";
import { chanceOf } from "./grades.ts";
import type { Standing } from "./phrases/types.ts";
import type { Judgement, Review } from "./types.ts";

/** The least winning chance for each kind of lead. */
const LEADS = [
  ["winning", 0.85],
  ["better", 0.67],
  ["edge", 0.57],
] as const;

const MOST_TURNING_POINTS = 3;

/** Who stands better, by a score for Red. */
export function standingOf(score: Score): Standing {
  const red = chanceOf(score);
  const lead = LEADS.find(([, least]) => Math.max(red, 1 - red) >= least);
  return lead ? `${red > 0.5 ? "red" : "black"}-${lead[0]}` : "level";
}

/** The three costliest mistakes and blunders that changed the standing, in the order of the game. */
export function turningPoints({ judgements }: Review): Judgement[] {
  return judgements
    .filter(({ grade }) => grade === "mistake" || grade === "blunder")
    .filter(({ before, after }) => standingOf(before) !== standingOf(after))
    .sort((a, b) => b.lostChance - a.lostChance)
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a.ply - b.ply);
}
