// The search's margins. Scores are in centipawns and depths in plies.

export const ASPIRATION_DEPTH = 4;
export const ASPIRATION_WINDOW = 20;

export const REVERSE_FUTILITY_DEPTH = 8;
export const REVERSE_FUTILITY_MARGIN = 65;

export const RAZOR_DEPTH = 3;
export const RAZOR_MARGIN = 280;

export const NULL_MOVE_DEPTH = 3;
export const NULL_MOVE_REDUCTION = 4;
/** Each such lead over beta reduces the null move's search by one more ply, up to three. */
export const NULL_MOVE_LEAD = 180;

export const PROBCUT_DEPTH = 5;
export const PROBCUT_MARGIN = 200;

export const FUTILITY_DEPTH = 7;
export const FUTILITY_BASE = 90;
export const FUTILITY_MARGIN = 85;

/** The material that a capture may lose for each ply of depth. */
export const CAPTURE_EXCHANGE_MARGIN = 110;

/** The history score that is worth one ply of reduction. */
export const HISTORY_PER_PLY = 7000;

/** Added to the history score of a quiet check, to order it early. */
export const CHECK_BONUS = 8000;

export const SINGULAR_DEPTH = 6;
export const SINGULAR_MARGIN = 2;
export const DOUBLE_EXTENSION_MARGIN = 25;

/** A table win that may not fit the no-capture limit scores this, less its length in plies. */
export const UNPROVED_TABLE_WIN = 900;

/** How many moves a node tries before it gives up on the quiet ones. */
export function lateMoveCount(depth: number, improving: boolean): number {
  return 2 * depth + (improving ? 16 + depth * depth : 15 + ((depth * depth) >> 1));
}

export function historyBonus(depth: number): number {
  return depth > 7 ? 1500 : 200 * depth - 60;
}

/** Late-move reductions in 1024ths of a ply, at `min(depth, 63) << 6 | min(moves tried, 63)`. */
export const REDUCTIONS = Int16Array.from({ length: 64 << 6 }, (_, i) =>
  i >> 6 && i & 63 ? Math.round(1024 * (0.75 + (Math.log(i >> 6) * Math.log(i & 63)) / 2.4)) : 0,
);
