/** The largest board that can be counted. Nobody has counted a larger one. */
export const MAX_COUNT_SIZE = 27;
/** The largest board that can be searched: a row is one 32-bit mask. */
export const MAX_SEARCH_SIZE = 32;
export const MAX_PICTURE_SIZE = 1000;
export const MAX_SOLVE_SIZE = 10_000_000;

/** A fault in what the caller supplied. `code` is stable; the message is English prose for people. */
export class QueensError extends RangeError {
  override readonly name: string = "QueensError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export function checkSize(size: number, most: number): void {
  if (isWithin(size, 1, most)) return;
  throw new QueensError("queens.size", `N must be a whole number from 1 to ${most}, not ${size}`);
}
