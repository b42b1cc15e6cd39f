// Reads what the user opened into the library, as one collection. Runs in the files worker.

import { fromUint8Array } from "js-base64";
import { InputError } from "../../base/errors.ts";
import { type Fault, faultOf } from "../../base/particulars.ts";
import { joinBytes } from "../../formats/characters/encoding.ts";
import { caught } from "../../formats/problems.ts";
import { GameReader } from "../../formats/reader.ts";
import type { Problem, ReadItem } from "../../formats/types.ts";
import type { ZipEntry } from "../../formats/zip.ts";
import type { Batch } from "../storage/commit.ts";
import { database } from "../storage/database.ts";
import { filedId, PASTED } from "../storage/schema.ts";
import { Filer } from "./filer.ts";
import { contentId, type Gathered, gather } from "./gathering.ts";
import type { Input, Report } from "./inputs.ts";
import { sourceEntry } from "./repairs.ts";

/** A file that could not be read, or not all of it. */
export interface BadFile {
  path: string;
  /** The first of its errors. */
  problem: Fault;
  /** The game that the problem is in, if that was read. */
  game?: string;
}

/** What the `report` record holds for a collection that was read from many files. */
export interface ImportReport {
  version: 1;
  /** The first `MAX_BAD_FILES`. */
  badFiles: BadFile[];
  badCount: number;
}

export interface Imported extends ImportReport {
  collection: string;
  name: string;
  files: number;
  skipped: number;
  /** Without the duplicates. */
  games: number;
  duplicates: number;
  /** The first game, and the ply before its first misprint. */
  first?: { id: string; ply?: number };
  /** A FEN alone is not stored: it is a position to look at. */
  position?: string;
  /** The collection is to be taken back, unless it `existed`. */
  cancelled: boolean;
  existed: boolean;
  /** Storage failed, and the rest was not read. */
  cutShort?: boolean;
  /** What storage refused, for the page to keep. */
  unsaved?: Batch;
}

const MAX_BAD_FILES = 500;
/** A larger file's problems are listed, but it is not kept for their repair. */
const MAX_KEPT_BYTES = 16 * 2 ** 20;
const MAX_PROBLEMS = 10_000;
const REPORT_MS = 100;

const isRepairable = ({ repairs }: Problem): boolean => Boolean(repairs?.length);

class Import {
  readonly result: Imported;
  private readonly filer: Filer;
  private readonly gathered: Gathered;
  private readonly report: Report;
  private readonly totalBytes: number;
  private doneBytes = 0;
  private reportedAt = 0;
  private place = 0;

  constructor(gathered: Gathered, collection: string, report: Report) {
    const { name, files, skipped, refused } = gathered;
    this.filer = new Filer(collection, name);
    this.gathered = gathered;
    this.report = report;
    this.totalBytes = files.reduce((sum, { size }) => sum + size, 1);
    const counts = { files: files.length, skipped, games: 0, duplicates: 0, badCount: 0 };
    this.result = { version: 1, collection, name, ...counts, badFiles: [], cancelled: false, existed: false };
    for (const bad of refused) this.blame(bad);
  }

  async run(storable: boolean, text?: string): Promise<Imported> {
    const { filer, result, gathered } = this;
    if (storable) await filer.begin();
    else filer.failed = true;
    if (result.collection === PASTED) this.place = filer.next;
    result.existed = filer.existed;
    result.name = filer.collection.name;
    for (const [n, file] of gathered.files.entries()) {
      if (!result.cancelled && !result.cutShort)
        await this.readFile(file, gathered.single ? gathered.id : `${gathered.id}.${n}`, text);
    }
    if (result.cancelled || !result.first) return result;
    if (!gathered.single && result.badCount > 0) {
      const report: ImportReport = { version: 1, badFiles: result.badFiles, badCount: result.badCount };
      filer.records.push({
        id: `report/${result.collection}`,
        json: JSON.stringify(report),
        modifiedAt: Date.now(),
      });
    }
    await filer.flush();
    return filer.failed ? { ...result, unsaved: filer.batch } : result;
  }

  private blame({ path, problem, game }: BadFile): void {
    if (this.result.badCount++ < MAX_BAD_FILES)
      this.result.badFiles.push({ path, problem: faultOf(problem), game });
  }

  private *items(reader: GameReader, file: ZipEntry, text?: string): Generator<ReadItem> {
    if (text !== undefined) return yield* reader.whole(text);
    try {
      for (const chunk of file.chunks()) {
        yield* reader.write(chunk);
        this.doneBytes += chunk.length;
        if (reader.stopped) break;
      }
      yield* reader.end();
    } catch (error) {
      yield { problems: [caught(error)] };
    }
  }

  private async readFile(file: ZipEntry, source: string, text?: string): Promise<void> {
    const { filer, result } = this;
    const reader = new GameReader({ name: file.path });
    const chapter = file.path.replace(/\/?[^/]*$/, "") || undefined;
    const listed: Problem[] = [];
    let [index, blamed] = [0, false];
    let items: Iterable<ReadItem> = this.items(reader, file, text);
    if (this.gathered.single && file.size < 1000) {
      const all = [...items];
      const [only, other] = all.flatMap(({ game }) => game ?? []);
      const bare =
        reader.format === "fen" && !other && only?.moves.length === 0 && Object.keys(only.tags).length === 0;
      if (bare) result.position = only.fen;
      items = bare ? [] : all;
    }
    for (const { game, problems } of items) {
      const id = filedId(source, index);
      const misprint = problems.find(isRepairable);
      const home =
        game &&
        filer.add(id, game, { index: this.place, ...(chapter && { chapter }) }, misprint !== undefined);
      if (home) {
        index++;
        result[home === id ? "games" : "duplicates"]++;
        // A twin from an earlier import takes a place here too, but one from this import has its own already.
        if (home === id || !home.startsWith(this.gathered.id)) this.place++;
        result.first ??= { id: home, ply: misprint?.ply && misprint.ply - 1 };
      }
      if ((!home || home === id) && listed.length < MAX_PROBLEMS) listed.push(...problems);
      const problem = problems.find(({ severity }) => severity === "error");
      if (problem && !blamed) this.blame({ path: file.path, problem, game: home });
      blamed ||= problem !== undefined;
      if (filer.isFull) await filer.flush();
      result.cutShort = filer.isOverflowing;
      if (result.cutShort) break;
      if (Date.now() - this.reportedAt < REPORT_MS) continue;
      result.cancelled = !(await this.report(this.doneBytes / this.totalBytes));
      this.reportedAt = Date.now();
      if (result.cancelled) return;
    }
    if (index > 0 && listed.length > 0) await this.keepSource(file, source, listed, text);
  }

  private async keepSource(file: ZipEntry, id: string, problems: Problem[], text?: string): Promise<void> {
    // The repairs that were chosen when this file was last opened stay in force.
    if (this.filer.existed && (await (await database()).getKey("sources", id))) return;
    let original: { text?: string; bytes?: string } | undefined;
    if (problems.some(isRepairable) && file.size <= MAX_KEPT_BYTES) {
      try {
        original =
          text === undefined ? { bytes: fromUint8Array(joinBytes([...file.chunks()]), true) } : { text };
      } catch (error) {
        // A file that breaks off has been reported, and cannot be read again.
        if (!(error instanceof InputError)) throw error;
      }
    }
    const listed = original ? problems : problems.map(({ repairs: _, ...problem }) => problem);
    this.filer.sources.push(sourceEntry(id, { version: 1, picks: [], ...original }, listed));
  }
}

/** Throws an `InputError` if a zip that was chosen alone is refused. */
export function importFiles(inputs: readonly Input[], report: Report, storable = true): Promise<Imported> {
  const gathered = gather(inputs);
  return new Import(gathered, gathered.id, report).run(storable);
}

export function importText(text: string, report: Report, storable = true): Promise<Imported> {
  const bytes = new TextEncoder().encode(text);
  const file: ZipEntry = {
    path: "",
    size: bytes.length,
    *chunks() {
      yield bytes;
    },
  };
  const gathered = {
    id: contentId(bytes.length, [bytes]),
    name: "",
    files: [file],
    refused: [],
    skipped: 0,
    single: true,
  };
  return new Import(gathered, PASTED, report).run(storable, text);
}
