import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { comparePaths } from "../formats/zip.ts";

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The paths that `*` and `?` stand for, in any letter case, since the shells of Windows leave this to programs. */
export function expandWildcards(path: string): string[] {
  if (existsSync(path)) return [path];
  if (!/[*?]/.test(path)) return [];
  const pattern = basename(path)
    .replace(/[$()+.[\\\]^{|}]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  const matches = new RegExp(`^${pattern}$`, "iu");
  return expandWildcards(dirname(path)).flatMap((folder) =>
    namesIn(folder)
      .filter((name) => !name.startsWith(".") && matches.test(name))
      .sort(comparePaths)
      .map((name) => join(folder, name)),
  );
}
