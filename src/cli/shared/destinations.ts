// Where a command that reads game files may write.
import { type BigIntStats, fstatSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { makeFolder } from "../../node/files.ts";
import { type GameFile, pathWithin } from "../../node/game-files.ts";
import { UsageError } from "./report.ts";

/** Leaves room, within the usual 255 bytes of a name, for a number and for the draft's suffix. */
const LONGEST_TITLE = 40;
/** Windows numbers its files with 64 bits, and as plain numbers two of them can be equal. */
const EXACT = { bigint: true } as const;

function statsOf(path: string | number): BigIntStats | undefined {
  try {
    return typeof path === "number" ? fstatSync(path, EXACT) : statSync(path, EXACT);
  } catch {
    return undefined;
  }
}

/** What tells a regular file from every other, under whatever name or link it is reached. */
function identity(path: string | number): string | undefined {
  const stats = statsOf(path);
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

export function namesFolder(path: string): boolean {
  return /[\\/]$/.test(path) || statsOf(path)?.isDirectory() === true;
}

export class Destinations {
  private readonly inputs: Set<string | undefined>;
  private readonly taken = new Set<string>();

  constructor(files: readonly GameFile[]) {
    const read = files.filter(({ problem }) => problem?.code !== "skipped");
    this.inputs = new Set(read.map(({ path, zip }) => identity(zip?.path ?? (path === "-" ? 0 : path))));
    this.inputs.delete(undefined);
  }

  /** Throws a `UsageError` if the path, or without one standard output, is one of the inputs. */
  checkFile(path: string | undefined): void {
    if (!this.inputs.has(identity(path ?? 1))) return;
    throw new UsageError(
      `${path ?? "standard output"} is also an input, and is never overwritten: write to another file`,
    );
  }

  /** A path in `folder` for a source's games, or for one of them, that is no input and is not yet used. */
  inFolder(
    folder: string,
    source: GameFile,
    extension: string,
    game?: { number: number; title: string },
  ): string {
    const within = pathWithin(source) ?? (source.path === "-" ? "games" : basename(source.path));
    let stem = join(folder, within.slice(0, within.length - extname(within).length));
    if (game) {
      const title = [...game.title.replace(/[\p{C}\\/:*?"<>|]/gu, " ").trim()]
        .slice(0, LONGEST_TITLE)
        .join("");
      stem = join(stem, `${String(game.number).padStart(4, "0")} ${title}`.trim());
    }
    let path = `${stem}.${extension}`;
    // Names that differ only in case are one file on Windows and macOS.
    for (let n = 2; this.taken.has(path.toLowerCase()) || this.inputs.has(identity(path)); n++) {
      path = `${stem}-${n}.${extension}`;
    }
    this.taken.add(path.toLowerCase());
    makeFolder(dirname(path));
    return path;
  }
}
