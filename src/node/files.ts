import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { InputError } from "../rules/errors.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ENOSPC: "the disk is full",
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

/** Reads a file and parses it, putting its path before the message of any `InputError`. */
export function readWith<Parsed>(path: string, parse: (bytes: Uint8Array) => Parsed): Parsed {
  const bytes = readBytes(path);
  try {
    return parse(bytes);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, `${path}: ${error.message}`) : error;
  }
}

/** Writes a file whole or not at all. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
  let opened = false;
  try {
    const file = openSync(draft, "wx");
    opened = true;
    try {
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } catch (error) {
    if (opened) rmSync(draft, { force: true });
    throw fileError("write", path, error);
  }
}
