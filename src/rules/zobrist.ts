import { mix32 } from "../base/random.ts";

/**
 * The two halves of each hash key, at `(piece << 8 | point) << 1`. Opening books are indexed by these
 * hashes, so the keys must never change.
 */
export const KEYS = new Int32Array(24 << 9);
for (let i = 8 << 9; i < KEYS.length; i++) KEYS[i] = mix32(Math.imul(mix32(i), 0x2545f491) + i);

export const BLACK_TO_MOVE_LOW = 0x2f6b91d3;
export const BLACK_TO_MOVE_HIGH = 0x1c47e85b;
