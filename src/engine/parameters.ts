/**
 * The search's margins, which `qiju tune` varies. Scores are in centipawns and depths in plies; reductions are
 * in 1024ths of a ply, and history scores run to ±24,576.
 */
export const DEFAULT_TUNING = {
  aspirationDepth: 4,
  aspirationWindow: 20,

  /** The network's relations are skipped where the rest of it scores this far outside the window. */
  lazyMargin: 70,
  /** What that margin grows by for each ply of depth. */
  lazyMarginPerPly: 50,

  reverseFutilityDepth: 8,
  reverseFutilityBase: 15,
  reverseFutilityMargin: 65,

  razorDepth: 3,
  razorMargin: 280,

  nullMoveDepth: 3,
  nullMoveReduction: 4096,
  nullMoveReductionPerPly: 342,
  /** Each such lead over beta reduces the null move's search by one more ply, up to three. */
  nullMoveLead: 180,

  probCutDepth: 5,
  probCutMargin: 200,

  /** From this depth, a node with no hash move is searched one ply shallower. */
  blindDepth: 4,

  futilityDepth: 7,
  futilityBase: 90,
  futilityMargin: 85,

  /** A node gives up on quiet moves after a base count, plus 16ths of its depth and of its depth squared. */
  lateMoveBase: 5,
  lateMovesPerPly: 12,
  lateMovesPerSquare: 8,
  improvingLateMovesPerSquare: 16,

  /** A quiet move is skipped if this and the next, for each ply left after its reduction, do not reach alpha. */
  moveFutilityBase: 70,
  moveFutilityMargin: 80,
  /** A quiet move is skipped if its history is below zero by this much for each ply. */
  historyPruningMargin: 4000,
  /** The material that a capture may lose for each ply, and a quiet move for the square of the plies left. */
  captureExchangeMargin: 110,
  quietExchangeMargin: 25,
  /** A capture is skipped if so many 16ths of its victim, and a margin, would not bring the score up to alpha. */
  victimShare: 20,
  captureFutilityBase: 120,
  captureFutilityMargin: 100,
  /** That margin in quiescence. */
  deltaMargin: 120,
  /** After this many captures, quiescence tries only checks and recaptures. */
  quiescenceMoves: 2,

  singularDepth: 6,
  singularMargin: 2,
  doubleExtensionMargin: 25,
  checkExtensionDepth: 6,

  /** A late move is reduced by the base, plus the scale times log(depth) × log(moves tried). */
  reductionBase: 768,
  reductionScale: 427,
  cutNodeReduction: 1280,
  notImprovingReduction: 512,
  /** For a quiet move where the hash move is a capture. */
  hashCaptureReduction: 1024,
  manyCutoffs: 3,
  manyCutoffsReduction: 800,
  captureRelief: 1024,
  principalRelief: 1024,
  /** For a capture that checks; a quiet check has `checkBonus`. */
  checkRelief: 1024,
  /** The history score that is worth one ply of reduction. */
  historyPerPly: 7000,

  historyBonusPerPly: 200,
  historyBonusOffset: 60,
  historyBonusLimit: 1500,
  /** Added to the history score of a quiet check, and of a move of a piece that stands to be lost. */
  checkBonus: 8000,
  escapeBonus: 6000,
  /** The least history score that a killer move is credited with. */
  killerMerit: 4000,
  /** The weights of the capture history in ordering, and of the correction history, in 16ths. */
  captureHistoryWeight: 16,
  correctionWeight: 16,
  /** A quiet move's history gains, up to the limit, these quarters of the offset plus its gain in evaluation. */
  gainWeight: 12,
  gainOffset: 40,
  gainLimit: 500,
};

export type Tuning = Readonly<typeof DEFAULT_TUNING>;

/** A table win that may not fit the no-capture limit scores this, less its length in plies. */
export const UNPROVED_TABLE_WIN = 900;

/** How many moves a node tries before it gives up on the quiet ones. */
export function lateMoveCount(tuning: Tuning, depth: number, improving: boolean): number {
  const perSquare = improving ? tuning.improvingLateMovesPerSquare : tuning.lateMovesPerSquare;
  return tuning.lateMoveBase + (((tuning.lateMovesPerPly + perSquare * depth) * depth) >> 4);
}

export function historyBonus(tuning: Tuning, depth: number): number {
  return Math.min(tuning.historyBonusLimit, tuning.historyBonusPerPly * depth - tuning.historyBonusOffset);
}

/** 32 times the logarithm, for depths and counts of moves. */
export const LOG = Int16Array.from({ length: 256 }, (_, n) => Math.round(32 * Math.log(Math.max(1, n))));

export function lateReduction(tuning: Tuning, depth: number, count: number): number {
  return tuning.reductionBase + ((tuning.reductionScale * LOG[depth & 255] * LOG[count]) >> 10);
}
