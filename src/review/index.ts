export { annotateGame } from "./annotate.ts";
export type { AppraiserOptions } from "./appraisal.ts";
export { drillsFromReview, dueDrills, rescheduleDrill } from "./drills.ts";
export { type AnswerOptions, checkAnswer, puzzleFromRecord, puzzlePosition } from "./puzzles.ts";
export { type ReviewOptions, reviewGame } from "./review.ts";
export { STARTER_PUZZLES } from "./starter-puzzles.ts";
export type {
  Answer,
  BetterMoveReason,
  Drill,
  DrillOutcome,
  Grade,
  Judgement,
  MateReason,
  MaterialReason,
  PlayedLine,
  Puzzle,
  Reason,
  Review,
  RulingReason,
  Schedule,
  Search,
  SideSummary,
} from "./types.ts";
export { describeReason, type Language, type WordingOptions } from "./wording.ts";
