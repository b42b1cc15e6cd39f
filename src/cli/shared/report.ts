import { fstatSync, writeFileSync } from "node:fs";
import { fileError } from "../../node/files.ts";

/** Thrown by a command for arguments that make no sense together. The exit status is 2. */
export class UsageError extends Error {}

/** Makes text from a user's file safe to print: control characters could drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

/** Keeps the password out of a message that quotes a misplaced `--queue` URL. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/\/).*@/gi, "$1…@");
}

export function printNotice(message: string): void {
  // On a terminal the line may hold a progress bar, which is drawn again below.
  process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}qiju: ${printable(message)}\n`);
}

/** Says what went wrong, without a stack trace, and returns the exit status. */
export function reportFailure(error: unknown): number {
  // Commander has printed its own message already.
  if (error instanceof Error && error.name === "CommanderError") {
    return "exitCode" in error && error.exitCode === 0 ? 0 : 2;
  }
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`qiju: ${printable(withoutPasswords(message))}\n`);
  return error instanceof UsageError ? 2 : 1;
}

function endOnWriteError(error: NodeJS.ErrnoException): never {
  process.exit(
    error.code === "EPIPE" ? undefined : reportFailure(fileError("write", "standard output", error)),
  );
}

/** Node drops the rest of a write that only partly fits on the disk, and reports nothing. */
function writeFully(chunk: Uint8Array, _encoding: unknown, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
  } catch (error) {
    done(error as Error);
    return;
  }
  done();
}

export function endQuietlyOnClosedPipe(): void {
  if (fstatSync(process.stdout.fd).isFile()) process.stdout._write = writeFully;
  for (const stream of [process.stdout, process.stderr]) stream.on("error", endOnWriteError);
  process.on("uncaughtException", (error) => process.exit(reportFailure(error)));
}

/** Prints a line from work that blocks the thread, which would hear of a closed pipe only at its end. */
export function printNow(line: string): void {
  process.stdout.write(`${line}\n`);
  if (process.stdout.errored) endOnWriteError(process.stdout.errored);
}
