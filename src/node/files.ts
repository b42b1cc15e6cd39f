import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { InputError, within } from "../base/errors.ts";
import { draftPath } from "./drafts.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "a file of that name is in the way",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "its links lead in a circle",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ENOSPC: "the disk is full",
  EFBIG: "the file is too large for this disk or account",
  EROFS: "the disk is read-only",
};

/** Turns a system error into one that names the user's file and the cause. */
export function fileError(action: "read" | "write", path: string, error: unknown): InputError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new InputError(`file.${action}`, `cannot ${action} ${path}: ${CAUSES[code] ?? message}`);
}

export function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError("write", folder, error);
  }
}

/** Reads a file and parses it, putting its path before the message of any `InputError`. */
export function readWith<Parsed>(path: string, parse: (bytes: Uint8Array) => Parsed): Parsed {
  const bytes = readBytes(path);
  return within(path, () => parse(bytes));
}

/** A file that is written in parts, and appears whole at `commit` or not at all. */
export class PendingFile {
  private readonly path: string;
  private target: string;
  /** Undefined for a device or a pipe, which must be written to and never replaced. */
  private draft: string | undefined;
  private file: number | undefined;

  constructor(path: string) {
    this.path = path;
    this.target = path;
    this.attempt(() => {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (existing && !existing.isFile()) {
        this.file = openSync(path, "w");
        return;
      }
      if (existing) this.target = realpathSync(path);
      const draft = draftPath(this.target);
      // A private file stays private when it is replaced.
      this.file = openSync(draft, "wx", existing?.mode);
      this.draft = draft;
    });
  }

  write(content: string | Uint8Array): void {
    this.attempt(() => writeFileSync(this.file ?? -1, content));
  }

  commit(): void {
    this.attempt(() => {
      if (this.draft !== undefined) fsyncSync(this.file ?? -1);
      this.close();
      if (this.draft !== undefined) renameSync(this.draft, this.target);
    });
  }

  discard(): void {
    this.close();
    if (this.draft !== undefined) rmSync(this.draft, { force: true });
  }

  private close(): void {
    const { file } = this;
    this.file = undefined;
    if (file !== undefined) closeSync(file);
  }

  private attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.discard();
      throw fileError("write", this.path, error);
    }
  }
}

/** Writes a file whole or not at all. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const file = new PendingFile(path);
  file.write(content);
  file.commit();
}
