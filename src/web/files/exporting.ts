import { type PageOptions, PageWriter } from "../../formats/html/writer.ts";
import type { Problem, WriteOptions } from "../../formats/types.ts";
import { FILE_EXTENSIONS, GameWriter } from "../../formats/write.ts";
import type { GameRecord } from "../../game/record.ts";
import { fetchGames } from "../storage/commit.ts";
import { unpackGame } from "../storage/pack.ts";
import type { StoredGame } from "../storage/schema.ts";

/** Games of the library, with those that wait in the page's memory; or records, as JSON. */
export type GamesToWrite = { ids: readonly string[]; unsaved: readonly StoredGame[] } | readonly string[];

export interface Written {
  file: Blob;
  extension: string;
  /** One of each kind. */
  problems: Problem[];
}

const STEP = 500;

async function* batches(games: GamesToWrite): AsyncGenerator<GameRecord[]> {
  if (!("ids" in games)) return yield games.map((json) => JSON.parse(json));
  const waiting = new Map(games.unsaved.map((game) => [game.summary.id, game]));
  for (let at = 0; at < games.ids.length; at += STEP) {
    const ids = games.ids.slice(at, at + STEP);
    const stored = ids.every((id) => waiting.has(id)) ? [] : await fetchGames(ids);
    yield ids.flatMap((id, n) => waiting.get(id) ?? stored[n] ?? []).map(unpackGame);
  }
}

/** Writes any number of games as one file. Throws an `InputError` as `GameWriter` does. */
export async function writeFile(games: GamesToWrite, options: WriteOptions | PageOptions): Promise<Written> {
  const writer = options.format === "html" ? new PageWriter(options) : new GameWriter(options);
  const parts: Blob[] = [];
  const problems = new Map<string, Problem>();
  const add = (results: ReturnType<GameWriter["end"]>[]): void => {
    parts.push(new Blob(results.map(({ bytes }) => bytes)));
    for (const problem of results.flatMap((result) => result.problems))
      problems.set(problem.message, problem);
  };
  for await (const records of batches(games)) add(records.map((record) => writer.write(record)));
  add([writer.end()]);
  return {
    file: new Blob(parts),
    extension: options.format === "html" ? "html" : FILE_EXTENSIONS[options.format],
    problems: [...problems.values()],
  };
}
