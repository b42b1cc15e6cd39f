import type { Score, SearchRequest, SearchResult } from "../engine/types.ts";
import type { FactName, MatePattern, Motif, Tactic } from "../motifs/types.ts";
import type { Color, Move, PlacedPiece, Role, Square } from "../rules/types.ts";

/** Stands in for a `Searcher` where the search blocks: `(request) => engine.search(request)`. */
export type Search = (request: SearchRequest) => SearchResult | Promise<SearchResult>;

/** A start and the moves played from it. */
export interface PlayedLine {
  fen: string;
  moves: readonly Move[];
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/** A lasting weakness that one side has in one of the two lines, and not in the other. */
export interface Fact {
  name: FactName;
  /** Whose weakness it is: the mover's in the line played, or the opponent's in the better line. */
  color: Color;
  /** The piece that it turns on, in the position before the move. */
  square: Square;
  /** The moves that bring it about; none if it is there already. */
  line: Move[];
}

/** What any reason may add. Its squares are those of the position before the move. */
export interface Grounds {
  /** The move played, and the engine's line after it. */
  played?: Move[];
  /** How the mate or the material is won, the most telling first. */
  tactics?: Tactic[];
  patterns?: Motif<MatePattern>[];
  /** What accounts for the part of the loss that no mate or material does. */
  facts?: Fact[];
}

/** The line ends with the loser unable to move, after `mateIn` moves of the winner. */
export interface MateReason extends Grounds {
  kind: "allows-mate" | "missed-mate";
  mateIn: number;
  line: Move[];
}

/** Over the line, and once equal trades are set aside, one side loses `piece` and gets only `inReturn`. */
export interface MaterialReason extends Grounds {
  kind: "loses-piece" | "missed-piece";
  /** On the point where it is taken. */
  piece: PlacedPiece;
  /** The index in `line` of the move that takes it. */
  captureIndex: number;
  inReturn: Role[];
  /** What the same side loses as well. */
  besides?: Role[];
  line: Move[];
}

/** The line ends with the referee ruling against the mover. */
export interface RulingReason extends Grounds {
  kind: "perpetual-check" | "perpetual-chase" | "perpetual-attack" | "early-repetition";
  line: Move[];
}

/** No mate or piece is at stake. The line is the engine's choice, and `facts` say why, if anything does. */
export interface BetterMoveReason extends Grounds {
  kind: "better-move";
  line: Move[];
}

/**
 * Why a move was bad. Every `line` starts in the position before the move: with the better move for
 * "missed-mate", "missed-piece" and "better-move", and with the move played for the others.
 */
export type Reason = MateReason | MaterialReason | RulingReason | BetterMoveReason;

/** Every other move is a mistake; or the move gives up a piece, and is right to. */
export type Merit = "only-move" | "sacrifice";

export interface Judgement {
  /** The move's place in the game, from 1. */
  ply: number;
  color: Color;
  move: Move;
  grade: Grade;
  /** For Red, before and after the move. After mate, `mate` is 0 and the sign of `cp` names the winner. */
  before: Score;
  after: Score;
  /** How much of the mover's winning chance, which runs from 0 to 1, the move gave away. */
  lostChance: number;
  /** The engine's line from the position before the move. */
  best: Move[];
  /** Present for an inaccuracy, a mistake and a blunder. */
  reason?: Reason;
  /**
   * The ideas in `reason`, or the names of the mate that the move gives, with the points on which their pieces
   * stand after the move. Only a review that was stored before motifs were found lacks it.
   */
  motifs?: Motif[];
  /** What makes a good move worth a remark. */
  merit?: Merit;
}

export interface SideSummary {
  /** From 0 to 100; absent if the side made no move. */
  accuracy?: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
}

/** Plain data that can be stored. */
export interface Review {
  version: 1;
  fen: string;
  /** One for each move. */
  judgements: Judgement[];
  /** Red's winning chance at the start and after each move: the score graph. */
  chances: number[];
  red: SideSummary;
  black: SideSummary;
  /** In the app, the outside engine that judged, if one did. */
  engine?: string;
}

/** A position to solve: the one after `moves`, which are there so that repetitions can be judged. */
export interface Puzzle {
  /** The same for the same position. */
  id: string;
  fen: string;
  moves: Move[];
  /** The solver's moves and the replies. If it is empty, the engine alone judges the answer. */
  solution: Move[];
  /** "mate" is played out to the end, "material" wins a piece, and "best" asks for a best move. */
  goal: "mate" | "material" | "best";
}

export interface Answer {
  /** "slower" still mates, but later than it could: it deserves another try rather than a failure. */
  outcome: "right" | "slower" | "wrong";
  /** The defence to play next. A right answer without one has solved the puzzle. */
  reply?: Move;
  /** A right line from the position before the answer. */
  best: Move[];
  /** For a wrong answer, what punishes it, starting with the opponent's move. */
  refutation?: Move[];
}

/** When a drill comes back. Apart from `dueMs`, this is the memory of the FSRS algorithm. */
export interface Schedule {
  dueMs: number;
  lastReviewMs?: number;
  stability: number;
  difficulty: number;
  scheduledDays: number;
  learningSteps: number;
  reviews: number;
  lapses: number;
  state: number;
}

/** One of a player's own mistakes, to be tried again. Plain data that can be stored. */
export interface Drill {
  version: 1;
  puzzle: Puzzle;
  /** The move that was played, and what was wrong with it. */
  mistake: Move;
  reason: Reason;
  schedule: Schedule;
}

/** "hinted" is a solution found with help. */
export type DrillOutcome = "failed" | "hinted" | "solved";
