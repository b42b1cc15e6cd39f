import { InputError } from "../base/errors.ts";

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

export function tooLarge(what: string, limitBytes: number): InputError {
  return new InputError("limit", `${what} is larger than the limit of ${limitBytes / MB} MB`);
}

export function tooLong(what: string): InputError {
  return new InputError("limit", `${what} is longer than the limit of ${LIMITS.characters} characters`);
}

export function tooMany(what: string, limit: number): InputError {
  return new InputError("limit", `the game has more than the limit of ${limit} ${what}`);
}
