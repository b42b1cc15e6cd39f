/**
 * The search's margins, which `qiju tune` varies. Scores are in centipawns and depths in plies; reductions are
 * in 1024ths of a ply, and merits run to ±32,767.
 */
export const DEFAULT_TUNING = {
  aspirationDepth: 4,
  aspirationWindow: 12,

  /** The network's relations are skipped where the rest of it scores this far below alpha, or above beta. */
  lazyMargin: 165,
  lazyLead: 100,
  /** What both grow by for each ply of depth. */
  lazyMarginPerPly: 48,
  /** The lead needed grows with the threat that the last move may hold: by 4096ths of a late quiet move's merit. */
  threatPerMerit: 8,
  /** That threat for a capture, a first move or a pass; for a way out of check; and for a principal move. */
  earlyThreat: 40,
  evasionThreat: 100,
  principalThreat: 200,
  /** What the relations add for the mover on average, since moves that are tried often leave something loose. */
  roughBonus: 20,

  /** From this depth a node also uses the large hash table. */
  farDepth: 4,

  /** A position this far above beta counts as improving, whatever came before it. */
  improvingLead: 64,

  reverseFutilityDepth: 8,
  /** The margin for each ply, and what is taken off their sum. */
  reverseFutilityMargin: 49,
  reverseFutilityRelief: 11,
  /** The margin grows by these 16ths of the correction to the evaluation, whose size, up to the limit, shows doubt. */
  doubtLimit: 100,
  doubtMargin: 10,

  nullMoveDepth: 2,
  nullMoveReduction: 4400,
  nullMoveReductionPerPly: 370,
  /** Each such lead over beta reduces the null move's search by one more ply, up to three. */
  nullMoveLead: 145,

  /** From this depth, a node with no hash move is searched one ply shallower. */
  blindDepth: 4,

  futilityDepth: 7,
  futilityBase: 4,
  futilityMargin: 52,
  /** For each unit of `pressureOf`: in an attack, a quiet move can change much. */
  futilityPerPressure: 10,

  /** A node gives up on quiet moves after a base count, plus 16ths of its depth and of its depth squared. */
  lateMoveBase: 6,
  lateMovesPerPly: 2,
  lateMovesPerSquare: 5,
  improvingLateMovesPerSquare: 12,

  /** A quiet move is skipped if this and the next, for each ply left after its reduction, do not reach alpha. */
  moveFutilityBase: 90,
  moveFutilityMargin: 63,
  /** A quiet move is skipped if its merit is below zero by this much for each ply. */
  historyPruningMargin: 6000,
  /** From this depth, the quiet moves after one that is skipped are still looked through for checks. */
  lateCheckDepth: 5,
  /** The material that a capture may lose for each ply, and a quiet move for the square of the plies left. */
  captureExchangeMargin: 200,
  quietExchangeMargin: 37,
  /** A capture is skipped if so many 16ths of its victim, and a margin, would not bring the score up to alpha. */
  victimShare: 21,
  captureFutilityBase: 108,
  captureFutilityMargin: 123,
  /** That margin in quiescence. */
  deltaMargin: 205,
  /** After this many captures, quiescence tries only checks and recaptures. */
  quiescenceMoves: 2,
  /** In check, it tries so many ways out before it gives up on the quiet ones. */
  quiescenceEvasions: 3,
  /** The 16ths of its lead over beta that a score from quiescence gives up. */
  standPatBlend: 8,

  singularDepth: 7,
  singularMargin: 2,
  doubleExtensionMargin: 19,
  checkExtensionDepth: 12,
  /** Up to this depth a check is extended too, under at least this pressure. */
  attackExtensionDepth: 4,
  attackExtensionPressure: 3,

  /** A late move is reduced by the base, plus the scale times log(depth) × log(moves tried). */
  reductionBase: 1380,
  reductionScale: 440,
  cutNodeReduction: 1340,
  allNodeRelief: 230,
  notImprovingReduction: 950,
  /** For each centipawn of doubt, and for each by which the evaluation is below alpha, up to the limit. */
  doubtRelief: 22,
  shortfallLimit: 108,
  reductionPerShortfall: 5,
  /** For a quiet move where the hash move is a capture. */
  hashCaptureReduction: 560,
  manyCutoffs: 3,
  manyCutoffsReduction: 1090,
  rootRelief: 780,
  captureRelief: 560,
  /** In 256ths of a capture's history score. */
  captureHistoryRelief: 28,
  principalRelief: 1450,
  /** For a capture that checks. A quiet check has great merit already, and gives some of it back. */
  checkRelief: 1280,
  quietCheckReduction: 460,
  /** Without a limit, a deep search overlooks short mates that begin with a sacrifice. */
  mostCheckReduction: 3072,
  /** The merit that is worth one ply of reduction. */
  historyPerPly: 7460,

  historyBonusPerPly: 590,
  historyBonusOffset: 60,
  historyBonusLimit: 2380,
  /** The 16ths of that bonus which a move that failed loses, and of a history score which last to the next search. */
  historyMalusShare: 16,
  historyKept: 11,
  /** A quiet move's merit is these 16ths of its three history scores, plus a multiple of `MoveGuess` and the offset. */
  butterflyWeight: 25,
  replyWeight: 19,
  followUpWeight: 13,
  guessWeight: 13,
  guessOffset: 1380,
  /** In place of the guess, where only checks are tried, and for a way out of check. */
  checkMerit: 5220,
  evasionMerit: 3910,
  /** A block is mostly better than a step of the general. */
  flightMerit: 1910,
  /** The 16ths of a bonus that a quiet move earns when no reply reaches alpha, and more if one was expected to. */
  previousShare: 5,
  surpriseShare: 8,
  /** A killer move that would lose more than this waits its turn. */
  killerLoss: 60,
  /** The least merit that a killer move is credited with. */
  killerMerit: 200,
  /** The weight of the capture history in ordering, in 16ths. */
  captureHistoryWeight: 24,
  /** The weight of each way in which `Correction` finds positions alike. */
  piecesCorrection: 14,
  siegeCorrection: 12,
  frameCorrection: 13,
  movesCorrection: 6,
  /** A quiet move's history gains, up to the limit, these quarters of the offset plus its gain in evaluation. */
  gainWeight: 22,
  gainOffset: 13,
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

/** Quiet moves are reduced more the further the evaluation is below alpha, and less above it. */
export function shortfallReduction(tuning: Tuning, shortfall: number): number {
  const limit = tuning.shortfallLimit;
  return Math.max(0 - (limit >> 1), Math.min(limit, shortfall)) * tuning.reductionPerShortfall;
}
