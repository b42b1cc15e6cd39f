// What the user chose, as a list of game files: zips are opened, and folders become chapters.
import { InputError } from "../../base/errors.ts";
import { say } from "../../base/particulars.ts";
import { mix32 } from "../../base/random.ts";
import { LIMITS, tooLarge } from "../../formats/limits.ts";
import { caught } from "../../formats/problems.ts";
import type { Problem } from "../../formats/types.ts";
import { comparePaths, holdsGames, isHidden, isZip, listZip, type ZipEntry } from "../../formats/zip.ts";
import { chunksOf, type Input } from "./inputs.ts";

export interface Gathered {
  /** The same for the same files, so that opening them twice does not store them twice. */
  id: string;
  /** That of the one file, zip or folder; for loose files, that of the first. */
  name: string;
  /** Without the folder that all of them are in. */
  files: ZipEntry[];
  /** Zips that could not be opened. */
  refused: { path: string; problem: Problem }[];
  /** How many files hold no games by their name and their beginning. */
  skipped: number;
  /** One file, which is no zip. */
  single: boolean;
}

/** Libraries of version 1 named their collections by this too. */
export function contentId(size: number, chunks: Iterable<Uint8Array>): string {
  let low = size;
  let high = 0x9e3779b9;
  for (const chunk of chunks) {
    for (let i = 0; i < chunk.length; i++) {
      low = mix32(low ^ chunk[i]);
      high = mix32(high + low);
    }
  }
  return `f${(high >>> 0).toString(36)}${(low >>> 0).toString(36)}`;
}

/** The folders that all the paths begin with, each with its slash. */
function commonFolder(paths: readonly string[]): string {
  let common = paths[0]?.replace(/[^/]*$/, "") ?? "";
  for (const path of paths) while (!path.startsWith(common)) common = common.replace(/[^/]*\/$/, "");
  return common;
}

/** Throws an `InputError` if a file that was chosen alone is too large, or is a zip that is refused. */
export function gather(chosen: readonly Input[]): Gathered {
  const alone = chosen.length === 1 && !chosen[0].path.includes("/");
  const inputs = chosen
    .filter(({ path }) => alone || !isHidden(path))
    .sort((a, b) => comparePaths(a.path, b.path));
  if (alone && inputs[0].size > LIMITS.streamBytes) throw tooLarge(say("part/file"), LIMITS.streamBytes);
  const refused: Gathered["refused"] = [];
  let single = alone;
  const all = inputs.flatMap((input): ZipEntry[] => {
    const { path, size } = input;
    try {
      if (!((alone || /\.zip$/i.test(path)) && isZip(input.read(0, 4))))
        return [{ path, size, chunks: () => chunksOf(input) }];
      single = false;
      return listZip(input).map((entry) => ({
        ...entry,
        path: `${path.replace(/\.zip$/i, "")}/${entry.path}`,
      }));
    } catch (error) {
      if (alone || !(error instanceof InputError)) throw error;
      refused.push({ path, problem: caught(error) });
      return [];
    }
  });
  const files = single ? all : all.filter(holdsGames);
  const folder = commonFolder(files.map(({ path }) => path));
  // Reading thousands of files twice would take long, so many files are known by their names and times.
  const listing = new TextEncoder().encode(
    inputs.map(({ path, size, modifiedAt }) => `${path} ${size} ${modifiedAt}`).join("\n"),
  );
  return {
    id: alone ? contentId(inputs[0].size, chunksOf(inputs[0])) : contentId(listing.length, [listing]),
    name: alone
      ? inputs[0].path
      : commonFolder(inputs.map(({ path }) => path)).split("/")[0] ||
        `${inputs[0]?.path.split("/")[0]} +${inputs.length - 1}`,
    files: files.map((file) => ({ ...file, path: file.path.slice(folder.length) })),
    refused,
    skipped: all.length - files.length,
    single,
  };
}
