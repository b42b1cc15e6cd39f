import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { readNetwork } from "../network-file.ts";
import type { JobContext } from "./kind.ts";

/** The network for jobs: the one in `path`, or the shipped one. */
export function loadJobNetwork(path: string | undefined): Pick<JobContext, "network" | "networkPath"> {
  return { network: readNetwork(path), networkPath: path && resolve(path) };
}

/** A short name for some content, such as a network or a list of jobs. */
export function digestOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\n");
  return hash.digest("hex").slice(0, 20);
}
