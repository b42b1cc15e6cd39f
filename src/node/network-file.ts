import { parseNetwork } from "../nnue/network.ts";
import { InputError } from "../rules/errors.ts";
import { readBytes } from "./files.ts";
import { packagePath } from "./package.ts";

/** The bytes of a user's network, or of the shipped one. Throws an `InputError` that names a bad file. */
export function readNetwork(path?: string): Uint8Array {
  if (!path) return readBytes(packagePath("data/qiju.nnue"));
  const bytes = readBytes(path);
  try {
    parseNetwork(bytes);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, `${path}: ${error.message}`) : error;
  }
  return bytes;
}
