// Reads games from the files, folders and standard input that a command is given.
import {
  closeSync,
  createReadStream,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { join, relative } from "node:path";
import { declaresGames } from "../formats/detect.ts";
import { LIMITS, tooLarge } from "../formats/limits.ts";
import { caught, error, note } from "../formats/problems.ts";
import { streamGames } from "../formats/read.ts";
import type { Problem, ReadItem, ReadOptions } from "../formats/types.ts";
import { fileError } from "./files.ts";

const GAME_EXTENSION = /\.(pgn|xqf|ubb|cbr|cbf|cbl|wxf|fen|epd|txt|json)$/i;
const SNIFFED_BYTES = 65_536;

export interface GameFile {
  /** `-` is standard input. */
  path: string;
  /** The folder argument that it was found under, if any. */
  folder?: string;
  /** 0 where it is unknown. */
  size: number;
  /** Why it is not read. */
  problem?: Problem;
}

export interface FileItem extends ReadItem {
  file: string;
  /** The game's number in its file, from 1. */
  number: number;
}

export interface FileOptions extends ReadOptions {
  /** Gets the share of all bytes that has been read, from 0 to 1. */
  onProgress?: (share: number) => void;
}

function unreadable(path: string, thrown: unknown): Problem {
  return caught(fileError("read", path, thrown));
}

function holdsGames(path: string): boolean {
  if (GAME_EXTENSION.test(path)) return true;
  const file = openSync(path, "r");
  try {
    const head = new Uint8Array(SNIFFED_BYTES);
    return declaresGames(head.subarray(0, readSync(file, head)));
  } finally {
    closeSync(file);
  }
}

function collect(path: string, folder: string | undefined, seen: Set<string>, files: GameFile[]): void {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) {
      const skipped = folder !== undefined && !(stats.isFile() && holdsGames(path));
      const problem = skipped ? note("skipped", "not a game file by its name or its beginning") : undefined;
      files.push({ path, folder, size: skipped ? 0 : stats.size, problem });
    } else if (!seen.has(realpathSync(path))) {
      // Links may lead in a circle.
      seen.add(realpathSync(path));
      const names = readdirSync(path).filter((name) => !name.startsWith("."));
      names.sort(new Intl.Collator("en", { numeric: true }).compare);
      for (const name of names) collect(join(path, name), folder ?? path, seen, files);
    }
  } catch (thrown) {
    files.push({ path, folder, size: 0, problem: unreadable(path, thrown) });
  }
}

/** The files that the arguments name, each folder's in order of name. Hidden files are left out. */
export function listGameFiles(paths: readonly string[]): GameFile[] {
  return paths.flatMap((path) => {
    const files: GameFile[] = [];
    if (path === "-") return { path, size: 0 };
    collect(path, undefined, new Set(), files);
    const empty = files.every(({ problem }) => problem?.code === "skipped");
    return empty
      ? [...files, { path, size: 0, problem: error("no-games", "the folder holds no game files") }]
      : files;
  });
}

/** A file's path below the folder that it was found under. */
export function pathWithin({ path, folder }: GameFile): string | undefined {
  return folder === undefined ? undefined : relative(folder, path);
}

/** The games of one file. A file that cannot be read gives a problem. `onBytes` gets each chunk's size. */
export async function* readGameFile(
  { path, size, problem }: GameFile,
  options: ReadOptions,
  onBytes?: (count: number) => void,
): AsyncGenerator<FileItem> {
  const file = path === "-" ? "<stdin>" : path;
  let failure = size > LIMITS.streamBytes ? caught(tooLarge("the file", LIMITS.streamBytes)) : problem;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      onBytes?.(chunk.length);
      yield chunk;
    }
  }
  let number = 0;
  try {
    for await (const item of failure ? [] : streamGames(chunks(), options)) {
      yield { ...item, file, number: item.game ? ++number : number };
    }
  } catch (thrown) {
    if (!(thrown instanceof Error && "syscall" in thrown)) throw thrown;
    failure = unreadable(file, thrown);
  }
  if (failure) yield { file, number, problems: [failure] };
}

/** Turns sizes of chunks into the share of all the files that has been read. */
export function shareCounter(
  files: readonly GameFile[],
  onProgress?: (share: number) => void,
): (count: number) => void {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  return (count) => {
    done += count;
    onProgress?.(total > 0 ? done / total : 0);
  };
}

/** The games of files, folders and `-`, one at a time. Faults of the input are problems, never errors. */
export async function* readGameFiles(
  paths: readonly string[],
  options: FileOptions = {},
): AsyncGenerator<FileItem> {
  const files = listGameFiles(paths);
  const onBytes = shareCounter(files, options.onProgress);
  for (const file of files) yield* readGameFile(file, options, onBytes);
}
