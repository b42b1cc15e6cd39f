/**
 * The search's margins, which `qiju tune` varies. Scores are in centipawns and depths in plies; reductions are
 * in 1024ths of a ply, and history scores run to ±24,576.
 */
export const DEFAULT_TUNING = {
  aspirationDepth: 4,
  aspirationWindow: 14,

  /** The network's relations are skipped where the rest of it scores this far outside the window. */
  lazyMargin: 95,
  /** What that margin grows by for each ply of depth. */
  lazyMarginPerPly: 50,

  /** A position this far above beta counts as improving, whatever came before it. */
  improvingLead: 50,

  reverseFutilityDepth: 8,
  reverseFutilityBase: 0,
  reverseFutilityMargin: 62,

  razorDepth: 3,
  razorMargin: 260,

  nullMoveDepth: 3,
  nullMoveReduction: 4800,
  nullMoveReductionPerPly: 342,
  /** Each such lead over beta reduces the null move's search by one more ply, up to three. */
  nullMoveLead: 190,

  probCutDepth: 5,
  probCutMargin: 200,

  /** From this depth, a node with no hash move is searched one ply shallower. */
  blindDepth: 5,

  futilityDepth: 7,
  futilityBase: 40,
  futilityMargin: 52,

  /** A node gives up on quiet moves after a base count, plus 16ths of its depth and of its depth squared. */
  lateMoveBase: 5,
  lateMovesPerPly: 12,
  lateMovesPerSquare: 8,
  improvingLateMovesPerSquare: 16,

  /** A quiet move is skipped if this and the next, for each ply left after its reduction, do not reach alpha. */
  moveFutilityBase: 68,
  moveFutilityMargin: 76,
  /** A quiet move is skipped if its history is below zero by this much for each ply. */
  historyPruningMargin: 4000,
  /** The material that a capture may lose for each ply, and a quiet move for the square of the plies left. */
  captureExchangeMargin: 220,
  quietExchangeMargin: 28,
  /** A capture is skipped if so many 16ths of its victim, and a margin, would not bring the score up to alpha. */
  victimShare: 20,
  captureFutilityBase: 120,
  captureFutilityMargin: 135,
  /** That margin in quiescence. */
  deltaMargin: 155,
  /** After this many captures, quiescence tries only checks and recaptures. */
  quiescenceMoves: 2,

  singularDepth: 6,
  singularMargin: 2,
  doubleExtensionMargin: 25,
  checkExtensionDepth: 8,

  /** A late move is reduced by the base, plus the scale times log(depth) × log(moves tried). */
  reductionBase: 1300,
  reductionScale: 500,
  cutNodeReduction: 1380,
  notImprovingReduction: 512,
  /** For a quiet move where the hash move is a capture. */
  hashCaptureReduction: 900,
  manyCutoffs: 3,
  manyCutoffsReduction: 800,
  rootRelief: 500,
  captureRelief: 750,
  principalRelief: 680,
  /** For a capture that checks; a quiet check has `checkBonus`. */
  checkRelief: 1024,
  /** The history score that is worth one ply of reduction. */
  historyPerPly: 7000,

  historyBonusPerPly: 400,
  historyBonusOffset: 60,
  historyBonusLimit: 1900,
  /** The 16ths of that bonus which a move that failed loses, and of a history score which last to the next search. */
  historyMalusShare: 19,
  historyKept: 11,
  /** Added to the history score of a quiet check, and of a move of a piece that stands to be lost. */
  checkBonus: 5200,
  escapeBonus: 5200,
  /** The least history score that a killer move is credited with. */
  killerMerit: 2500,
  /** The weights of the capture history in ordering, and of the corrections to the evaluation, in 16ths. */
  captureHistoryWeight: 16,
  correctionWeight: 16,
  placementCorrectionWeight: 13,
  /** A quiet move's history gains, up to the limit, these quarters of the offset plus its gain in evaluation. */
  gainWeight: 17,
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
