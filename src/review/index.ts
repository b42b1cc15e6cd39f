export type { Language } from "../base/languages.ts";
export { motifTitle } from "../motifs/names.ts";
export type { FactName, MatePattern, Motif, MotifName, Tactic, TacticName } from "../motifs/types.ts";
export { annotateGame } from "./annotate.ts";
export type { AppraiserOptions } from "./appraisal.ts";
export { drillsFromReview, dueDrills, rescheduleDrill } from "./drills.ts";
export { type AnswerOptions, checkAnswer, puzzleFromRecord, puzzlePosition } from "./puzzles.ts";
export { type ReviewOptions, reviewGame } from "./review.ts";
export { STARTER_PUZZLES } from "./starter-puzzles.ts";
export { turningPoints } from "./turning-points.ts";
export type {
  Answer,
  BetterMoveReason,
  Drill,
  DrillOutcome,
  Fact,
  Grade,
  Judgement,
  MateReason,
  MaterialReason,
  Merit,
  PlayedLine,
  Puzzle,
  Reason,
  Review,
  RulingReason,
  Schedule,
  Search,
  SideSummary,
} from "./types.ts";
export type { WordingOptions } from "./voice.ts";
export { describeJudgement, describeReason, type ReasonOptions } from "./wording.ts";
