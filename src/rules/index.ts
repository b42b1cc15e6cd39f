export { InputError } from "../base/errors.ts";
export type { Conduct, Offence } from "./conduct.ts";
export type { Illegality, IllegalReason } from "./illegal.ts";
export { Position } from "./position.ts";
export { Referee } from "./referee.ts";
export type { RuleBookName, RuleSettings } from "./rule-set.ts";
export { findSetupProblems, type SetupProblem } from "./setup.ts";
export type { Color, GameResult, Move, Piece, PlacedPiece, Role, Setup, Square } from "./types.ts";
export type { Cycle, Verdict, VerdictReason } from "./verdict.ts";
