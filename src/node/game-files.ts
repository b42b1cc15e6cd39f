// Reads games from the files, folders, zips and standard input that a command is given.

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
import { InputError } from "../base/errors.ts";
import { say } from "../base/particulars.ts";
import { declaresGames, hasGameExtension } from "../formats/detect.ts";
import { foreignName } from "../formats/foreign.ts";
import { LIMITS, tooLarge } from "../formats/limits.ts";
import { caught } from "../formats/problems.ts";
import { streamGames } from "../formats/read.ts";
import type { Problem, ReadItem, ReadOptions } from "../formats/types.ts";
import { type ByteSource, comparePaths, holdsGames, isZip, listZip, type ZipEntry } from "../formats/zip.ts";
import { fileError } from "./files.ts";
import { expandWildcards } from "./wildcards.ts";

const SNIFFED_BYTES = 65_536;

function skippedNote(path: string): Problem {
  const message = foreignName(path)?.message ?? "not a game file by its name or its beginning";
  return { severity: "note", code: "skipped", message };
}

export interface GameFile {
  /** `-` is standard input. */
  path: string;
  /** The folder argument that it was found under, if any. */
  folder?: string;
  /** 0 where it is unknown. */
  size: number;
  /** Why it is not read. */
  problem?: Problem;
  /** The zip that holds it. `path` then goes on from the zip's, as if that were a folder. */
  zip?: { path: string; entry: ZipEntry };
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
  return caught(thrown instanceof InputError ? thrown : fileError("read", path, thrown));
}

function openSource(path: string, size: number): ByteSource {
  function read(offset: number, length: number): Uint8Array {
    const file = openSync(path, "r");
    try {
      const bytes = new Uint8Array(length);
      return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
    } finally {
      closeSync(file);
    }
  }
  return { size, read };
}

function zippedFile(zip: string, folder: string | undefined, entry: ZipEntry): GameFile {
  const file = {
    path: join(zip, entry.path),
    folder: folder ?? zip,
    size: entry.size,
    zip: { path: zip, entry },
  };
  return holdsGames(entry) ? file : { ...file, size: 0, problem: skippedNote(entry.path) };
}

function collect(path: string, folder: string | undefined, seen: Set<string>, files: GameFile[]): void {
  try {
    const stats = statSync(path);
    const source = openSource(path, stats.size);
    // In a folder the name counts too, since office documents are zips as well.
    if (stats.isFile() && (folder === undefined || /\.zip$/i.test(path)) && isZip(source.read(0, 4))) {
      for (const entry of listZip(source)) files.push(zippedFile(path, folder, entry));
    } else if (!stats.isDirectory()) {
      const sniff = (): boolean => hasGameExtension(path) || declaresGames(source.read(0, SNIFFED_BYTES));
      const skipped = folder !== undefined && !(stats.isFile() && sniff());
      files.push({
        path,
        folder,
        size: skipped ? 0 : stats.size,
        problem: skipped ? skippedNote(path) : undefined,
      });
    } else if (!seen.has(realpathSync(path))) {
      // Links may lead in a circle.
      seen.add(realpathSync(path));
      const names = readdirSync(path).filter((name) => !name.startsWith("."));
      names.sort(comparePaths);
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
    const matches = expandWildcards(path);
    for (const each of matches.length > 0 ? matches : [path]) collect(each, undefined, new Set(), files);
    const empty = files.every(({ problem }) => problem?.code === "skipped");
    return empty
      ? [
          ...files,
          {
            path,
            size: 0,
            problem: {
              severity: "error" as const,
              code: "no-games",
              message: `the ${/\.zip$/i.test(path) ? "zip" : "folder"} holds no game files`,
            },
          },
        ]
      : files;
  });
}

/** A file's path below the folder that it was found under. */
export function pathWithin({ path, folder }: GameFile): string | undefined {
  return folder === undefined ? undefined : relative(folder, path);
}

/** The games of one file. A file that cannot be read gives a problem. `onBytes` gets each chunk's size. */
export async function* readGameFile(
  { path, size, problem, zip }: GameFile,
  options: ReadOptions,
  onBytes?: (count: number) => void,
): AsyncGenerator<FileItem> {
  const file = path === "-" ? "<stdin>" : path;
  let failure = size > LIMITS.streamBytes ? caught(tooLarge(say("part/file"), LIMITS.streamBytes)) : problem;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of zip?.entry.chunks() ??
      (path === "-" ? process.stdin : createReadStream(path))) {
      onBytes?.(chunk.length);
      yield chunk;
    }
  }
  let number = 0;
  try {
    for await (const item of failure ? [] : streamGames(chunks(), { ...options, name: path })) {
      yield { ...item, file, number: item.game ? ++number : number };
    }
  } catch (thrown) {
    if (!(thrown instanceof InputError || (thrown instanceof Error && "syscall" in thrown))) throw thrown;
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

/** The games of files, folders, zips and `-`, one at a time. Faults of the input are problems, never errors. */
export async function* readGameFiles(
  paths: readonly string[],
  options: FileOptions = {},
): AsyncGenerator<FileItem> {
  const files = listGameFiles(paths);
  const onBytes = shareCounter(files, options.onProgress);
  for (const file of files) yield* readGameFile(file, options, onBytes);
}
