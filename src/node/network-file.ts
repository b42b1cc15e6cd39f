import { parseNetwork } from "../nnue/network.ts";
import { readBytes, readWith } from "./files.ts";
import { packagePath } from "./package.ts";

/** The bytes of a user's network, or of the shipped one. Throws an `InputError` that names a bad file. */
export function readNetwork(path?: string): Uint8Array {
  if (!path) return readBytes(packagePath("data/qiju.nnue"));
  return readWith(path, (bytes) => {
    parseNetwork(bytes);
    return bytes;
  });
}
