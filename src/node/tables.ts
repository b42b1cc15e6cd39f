import { existsSync, mkdirSync, readdirSync, statfsSync } from "node:fs";
import { totalmem } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import type { BuildPlan } from "../endgame/build.ts";
import { findTable, type TableStore } from "../endgame/store.ts";
import { Tablebase } from "../endgame/tablebase.ts";
import { dataFolder } from "./data-folder.ts";
import { fileError, readBytes, writeWhole } from "./files.ts";

const EXTENSION = ".qjt";
const TABLE_NAME = /^(K[RCNPAB]+K[AB]*)\.qjt$/;

export function defaultTableFolder(): string {
  return process.env.QIJU_TABLES || dataFolder("tables");
}

/** A folder of table files, one for each ending. It is created when the first is written. */
export class TableFolder implements TableStore {
  readonly path: string;

  constructor(path: string = defaultTableFolder()) {
    this.path = path;
  }

  describe(ending: string): string {
    return join(this.path, ending + EXTENSION);
  }

  get(ending: string): Uint8Array | undefined {
    return existsSync(this.describe(ending)) ? readBytes(this.describe(ending)) : undefined;
  }

  set(ending: string, file: Uint8Array): void {
    this.create();
    writeWhole(this.describe(ending), file);
  }

  /** @internal Lets a long build fail at its start, and not at its end, if the folder cannot be made. */
  create(): void {
    try {
      mkdirSync(this.path, { recursive: true });
    } catch (error) {
      const taken = (error as NodeJS.ErrnoException).code === "EEXIST";
      throw fileError("write", this.path, taken ? { code: "ENOTDIR" } : error);
    }
  }

  /** The endings that have a file. Throws an `InputError` if the folder cannot be read. */
  endings(): string[] {
    try {
      return readdirSync(this.path).flatMap((name) => TABLE_NAME.exec(name)?.[1] ?? []);
    } catch (error) {
      throw fileError("read", this.path, error);
    }
  }
}

/**
 * Reads and checks every table in a folder now, so that a search never waits for the disk or meets a bad
 * file. Throws an `InputError` that names the folder or file at fault.
 */
export function openTableFolder(path: string): Tablebase {
  const folder = new TableFolder(path);
  return Tablebase.of(folder.endings().flatMap((ending) => findTable(folder, ending) ?? []));
}

export function formatBytes(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} KB`;
  return bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export interface Room {
  readonly memoryBytes: number;
  readonly diskBytes: number;
}

/** The memory that this process may use, and the free space where the folder is or will be. */
export function roomFor(folder: string): Room {
  let existing = resolve(folder);
  while (!existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing);
  const { bavail, bsize } = statfsSync(existing);
  return {
    memoryBytes: Math.min(totalmem(), process.constrainedMemory() || Infinity),
    diskBytes: bavail * bsize,
  };
}

/** Throws an `InputError` if the build would not fit. */
export function checkRoom(plan: BuildPlan, room: Room): void {
  const needs: [what: string, needed: number, available: number][] = [
    ["memory", plan.memoryBytes, room.memoryBytes],
    ["disk space", plan.fileBytes, room.diskBytes],
  ];
  for (const [what, needed, available] of needs) {
    if (needed <= available) continue;
    const message = `the build needs up to ${formatBytes(needed)} of ${what}, and there is only ${formatBytes(available)}`;
    throw new InputError("endgame.no-room", message);
  }
}
