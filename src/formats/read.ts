import { GameReader } from "./reader.ts";
import type { ReadItem, ReadOptions, ReadResult } from "./types.ts";

/**
 * Reads a file's bytes, or pasted text, in any known format. Bad input never throws: the result holds all
 * that could be read, and a problem for all that could not. Every move in it is legal.
 */
export function readGames(input: Uint8Array | ArrayBuffer | string, options: ReadOptions = {}): ReadResult {
  const reader = new GameReader(options);
  const items = [...reader.whole(input)];
  const { format, encoding } = reader;
  return {
    ...(format && { format }),
    ...(encoding && { encoding }),
    games: items.flatMap(({ game }) => game ?? []),
    problems: items.flatMap(({ problems }) => problems),
  };
}

/** `readGames`, a game at a time, each read when it is asked for. */
export function eachGame(
  input: Uint8Array | ArrayBuffer | string,
  options: ReadOptions = {},
): Generator<ReadItem> {
  return new GameReader(options).whole(input);
}

/** `eachGame` for a stream. Text of any length is read in constant memory; binary formats are read whole. */
export async function* streamGames(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<ReadItem> {
  const reader = new GameReader(options);
  for await (const chunk of chunks) {
    yield* reader.write(chunk);
    if (reader.stopped) break;
  }
  yield* reader.end();
}
