import { expose } from "comlink";
import { InputError } from "../../base/errors.ts";
import type { Fault } from "../../base/particulars.ts";
import type { WriteOptions, WriteResult } from "../../formats/types.ts";
import { FILE_EXTENSIONS, writeGames } from "../../formats/write.ts";
import type { GameRecord } from "../../game/record.ts";
import { type Imported, importGames, repairGame } from "./importing.ts";
import { type Restored, readBackup } from "./restore.ts";
import { decodeShare, encodeShare } from "./share.ts";

/** An `InputError` as plain data: an error loses its code on the way between threads. */
export type Refusal = Fault;

export interface Written extends WriteResult {
  extension: string;
}

function orRefusal<T>(read: () => T): T | { refusal: Refusal } {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: { code: error.code, message: error.message, particulars: error.particulars } };
  }
}

const api = {
  open(name: string, data: Uint8Array | string): Imported | Restored | { refusal: Refusal } {
    return orRefusal(() => readBackup(data) ?? importGames(name, data));
  },
  repairGame,
  /** Each game is a `GameRecord` as JSON. */
  write(games: readonly string[], options: WriteOptions): Written | { refusal: Refusal } {
    const records = games.map((json): GameRecord => JSON.parse(json));
    return orRefusal(() => ({ ...writeGames(records, options), extension: FILE_EXTENSIONS[options.format] }));
  },
  encodeShare,
  decodeShare(text: string): GameRecord | { refusal: Refusal } {
    return orRefusal(() => decodeShare(text));
  },
};

export type FilesApi = typeof api;

expose(api);
