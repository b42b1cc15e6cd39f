import { expose } from "comlink";
import { InputError, refusal } from "../../base/errors.ts";
import { type Fault, faultOf } from "../../base/particulars.ts";
import { writeBackup } from "./backup.ts";
import { isBackup } from "./backup-reader.ts";
import { writeFile } from "./exporting.ts";
import { type Imported, importFiles, importText } from "./importing.ts";
import { type Chosen, type Input, inputOfBytes, type Report } from "./inputs.ts";
import { problemsWith, readings } from "./repairs.ts";
import { type Restored, restoreBackup } from "./restore.ts";
import { decodeShare, encodeShare } from "./share.ts";

/** An `InputError` as plain data: an error loses its code on the way between threads. */
export type Refusal = Fault;

/** Only workers have it, and the app is typed as a page. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** Each read is a round trip to the browser, so more is read than is asked for: a small file whole. */
let latest: { file: File; offset: number; bytes: Uint8Array } | undefined;
const SMALL_BYTES = 16 * 2 ** 20;
const AHEAD_BYTES = 2 ** 17;

function inputOf({ path, file }: Chosen): Input {
  function readPart(part: Blob): Uint8Array {
    try {
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
    } catch (error) {
      throw refusal("file.read", { report: (error as Error).message });
    }
  }
  function read(offset: number, length: number): Uint8Array {
    const end = Math.min(offset + length, file.size);
    if (latest?.file !== file || offset < latest.offset || end > latest.offset + latest.bytes.length) {
      const [from, to] =
        file.size > SMALL_BYTES ? [offset, Math.max(end, offset + AHEAD_BYTES)] : [0, file.size];
      latest = { file, offset: from, bytes: readPart(file.slice(from, to)) };
    }
    return latest.bytes.subarray(offset - latest.offset, end - latest.offset);
  }
  return { path, size: file.size, modifiedAt: file.lastModified, read };
}

function orRefusal<Args extends unknown[], T>(
  work: (...args: Args) => T,
): (...args: Args) => Promise<Awaited<T> | { refusal: Refusal }> {
  return async (...args): Promise<Awaited<T> | { refusal: Refusal }> => {
    try {
      return await work(...args);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { refusal: faultOf(error) };
    }
  };
}

/** Restores the backups among the files, and imports the rest as one collection: for the page's memory, unless `storable`. */
async function open(
  given: readonly Chosen[] | string,
  report: Report,
  storable: boolean,
): Promise<(Imported | Restored)[]> {
  if (typeof given === "string") {
    const text = inputOfBytes("", new TextEncoder().encode(given));
    return [await (isBackup(text) ? restoreBackup(text, report) : importText(given, report, storable))];
  }
  const inputs = given.map(inputOf);
  const backups = inputs.filter(
    (input) => (inputs.length === 1 || /^[^/]*\.json$/i.test(input.path)) && isBackup(input),
  );
  const outcomes: (Imported | Restored)[] = [];
  for (const backup of backups) outcomes.push(await restoreBackup(backup, report));
  const rest = inputs.filter((input) => !backups.includes(input));
  return rest.length > 0 ? [...outcomes, await importFiles(rest, report, storable)] : outcomes;
}

const api = {
  open: orRefusal(open),
  writeBackup,
  problemsWith,
  readings,
  write: orRefusal(writeFile),
  encodeShare,
  decodeShare: orRefusal(decodeShare),
};

export type FilesApi = typeof api;

expose(api);
