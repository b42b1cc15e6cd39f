// A solution has one queen on each edge of the board; a queen in a corner serves two edges. Those queens
// are its frame. Rotating or reflecting a frame does the same to all of its solutions, so only one frame
// in each class needs to be searched.
import type { Cell } from "./board.ts";

export interface Frame {
  /** The columns of the queens in the first and last rows. */
  readonly top: number;
  readonly bottom: number;
  /** The rows of the queens in the first and last columns. */
  readonly left: number;
  readonly right: number;
  /** How many of the eight symmetries leave the frame as it is: 1, 2 or 4. */
  readonly symmetries: number;
}

const key = (bottom: number, top: number, left: number, right: number): number =>
  (bottom << 15) | (top << 10) | (left << 5) | right;

/** How many symmetries leave a frame unchanged, or 0 if one of them gives a frame with a smaller key. */
function symmetriesIfFirst(last: number, bottom: number, top: number, left: number, right: number): number {
  const own = key(bottom, top, left, right);
  const images = [
    key(last - bottom, last - top, right, left),
    key(top, bottom, last - left, last - right),
    key(last - top, last - bottom, last - right, last - left),
    key(right, left, top, bottom),
    key(last - right, last - left, bottom, top),
    key(left, right, last - top, last - bottom),
    key(last - left, last - right, last - bottom, last - top),
  ];
  let symmetries = 1;
  for (let i = 0; i < images.length; i++) {
    if (images[i] < own) return 0;
    if (images[i] === own) symmetries++;
  }
  return symmetries;
}

/**
 * One frame from each class, for a size of 2 or more. It is turned so that the queen nearest to a corner
 * is at the bottom left, which of the orientations that were measured leaves the least to search.
 * The order is part of the checkpoint format: see `SPLIT_VERSION`.
 */
export function listFrames(size: number): Frame[] {
  const last = size - 1;
  const frames: Frame[] = [];
  for (let bottom = 0; 2 * bottom <= last; bottom++) {
    // No other queen is nearer to a corner, and so none but the bottom one can be in a corner.
    const near = Math.max(bottom, 1);
    const far = last - near;
    for (let top = near; top <= far; top++) {
      if (top === bottom) continue;
      const [firstLeft, lastLeft] = bottom === 0 ? [last, last] : [near, far];
      for (let left = firstLeft; left <= lastLeft; left++) {
        if (left === top || (bottom > 0 && last - left === bottom)) continue;
        for (let right = near; right <= far; right++) {
          if (right === left || right === last - top || right === bottom) continue;
          const symmetries = symmetriesIfFirst(last, bottom, top, left, right);
          if (symmetries > 0) frames.push({ top, bottom, left, right, symmetries });
        }
      }
    }
  }
  return frames;
}

/** The frame's queens. One in a corner is listed twice. */
export function frameCells(size: number, { top, bottom, left, right }: Frame): Cell[] {
  return [
    [0, top],
    [size - 1, bottom],
    [left, 0],
    [right, size - 1],
  ];
}
