// A checkpoint is a text file. Its first line is {"format":"qiju-checkpoint","version":1,"run":ID},
// and each later line is [job number, result]. Lines are only ever added, so a run that is killed can
// leave at most one broken line, whose job is simply done again.
import { appendFileSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { InputError } from "../../base/errors.ts";
import { fileError, readBytes, writeWhole } from "../files.ts";

const FORMAT = "qiju-checkpoint";
const VERSION = 1;
/** A run that ends sooner than this is not worth a file. */
const FIRST_WRITE_MS = 500;

const HEADER = v.object({ format: v.literal(FORMAT), version: v.number(), run: v.optional(v.unknown()) });
const ENTRY = v.strictTuple([v.pipe(v.number(), v.integer(), v.minValue(0)), v.unknown()]);

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Where a run keeps its checkpoint unless it is told otherwise: in the user's cache folder. */
export function defaultCheckpointPath(kind: string, run: string): string {
  const { QIJU_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const cache = QIJU_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "qiju");
  return join(cache, `${kind}-${run}.checkpoint`);
}

/** The results that one run has so far. */
export class Checkpoint {
  readonly path: string;
  /** What the file held when it was opened. */
  readonly results = new Map<number, unknown>();
  private readonly run: string;
  private readonly firstWriteMs = performance.now() + FIRST_WRITE_MS;
  private readonly onNotice?: (message: string) => void;
  private unwritten = "";
  private unwritable = false;

  /** Throws an `InputError`, and leaves the file alone, if it is anything but a checkpoint of this run. */
  constructor(path: string, run: string, onNotice?: (message: string) => void) {
    this.path = path;
    this.onNotice = onNotice;
    this.run = run;
    if (!existsSync(path)) return;
    const [header, ...entries] = new TextDecoder().decode(readBytes(path)).split("\n").map(parseLine);
    if (!v.is(HEADER, header)) throw new InputError("file.kind", `${path} is not a Qiju checkpoint`);
    if (header.version > VERSION) {
      const message = `${path} has format version ${header.version}, and this Qiju reads up to ${VERSION}`;
      throw new InputError("file.version", message);
    }
    if (header.run !== run) {
      const message = `${path} is the checkpoint of another run: repeat that command, or name another file`;
      throw new InputError("checkpoint.run", message);
    }
    for (const entry of entries) if (v.is(ENTRY, entry)) this.results.set(entry[0], entry[1]);
  }

  add(index: number, result: unknown): void {
    if (this.unwritable) return;
    // The line break comes first, to close any broken line before this one.
    this.unwritten += `\n${JSON.stringify([index, result])}`;
    if (performance.now() < this.firstWriteMs) return;
    const lines = this.unwritten;
    this.unwritten = "";
    try {
      if (!existsSync(this.path)) {
        mkdirSync(dirname(this.path), { recursive: true });
        writeWhole(this.path, JSON.stringify({ format: FORMAT, version: VERSION, run: this.run }));
      }
      appendFileSync(this.path, lines);
    } catch (error) {
      // A cache that cannot be written is no reason to lose the run.
      const { message } = error instanceof InputError ? error : fileError("write", this.path, error);
      this.onNotice?.(`${message}; the rest of this run is not saved`);
      this.unwritable = true;
    }
  }

  remove(): void {
    if (existsSync(this.path)) rmSync(this.path, { force: true });
  }
}
