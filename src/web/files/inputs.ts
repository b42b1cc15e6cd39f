import type { ByteSource } from "../../formats/zip.ts";

/** A file that the user chose, as a page hands it to the worker. */
export interface Chosen {
  /** With its folders, if a folder was chosen. */
  path: string;
  file: File;
}

export interface Input extends ByteSource {
  path: string;
  modifiedAt: number;
}

/** Reports the share that is done, and resolves to whether to go on. */
export type Report = (share: number) => Promise<boolean>;

const CHUNK = 2 ** 20;

export function inputOfBytes(path: string, bytes: Uint8Array): Input {
  return { path, modifiedAt: 0, size: bytes.length, read: (at, length) => bytes.subarray(at, at + length) };
}

/** `onBytes` gets the size of each chunk, once that has been used. */
export function* chunksOf(source: ByteSource, onBytes?: (count: number) => void): Generator<Uint8Array> {
  for (let at = 0; at < source.size; at += CHUNK) {
    const chunk = source.read(at, CHUNK);
    yield chunk;
    onBytes?.(chunk.length);
  }
}
