import { type InputError, refusal } from "../base/errors.ts";
import type { Clause, Said } from "../base/particulars.ts";

const MB = 2 ** 20;

/** Input past these is refused. Each is far above the largest real file known. */
export const LIMITS = Object.freeze({
  /** Text that is read as a stream. */
  streamBytes: 1024 * MB,
  /** A binary file, or anything that is passed whole. */
  fileBytes: 256 * MB,
  /** What an old CBL library may inflate to. */
  inflatedBytes: 64 * MB,
  /** The files and folders in a zip. */
  zipEntries: 200_000,
  /** What all the files of a zip may inflate to. */
  zipBytes: 1024 * MB,
  /** One line, one comment, or the text of one game. */
  characters: 32 * MB,
  /** The moves of one game, its variations included. */
  moves: 1_000_000,
  /** Variations inside variations. */
  nesting: 500,
  tags: 1000,
  /** Problems listed for one game. */
  problems: 100,
});

export function tooLarge(part: Clause, limitBytes: number): InputError {
  return refusal("limit/size", { part, most: limitBytes / MB });
}

export function tooLong(part: Said): InputError {
  return refusal("limit/length", { part, most: LIMITS.characters });
}
