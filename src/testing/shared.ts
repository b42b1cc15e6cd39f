import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const folder: string = process.env.QIJU_SHARED ?? fileURLToPath(new URL("../../../shared", import.meta.url));

/** Whether the public test data is at hand. Tests that read it are skipped when it is not. */
export const hasShared: boolean = existsSync(join(folder, "cases"));

if (!hasShared) console.warn("Skipping tests on the public data: set QIJU_SHARED to its folder to run them.");

/** Set QIJU_FULL=1 to run every case where a test would otherwise take a sample. */
export const fullRun: boolean = process.env.QIJU_FULL === "1";

export function sharedPath(name: string): string {
  return join(folder, name);
}

/** The lines of a public data file, or none when the folder is absent. */
export function sharedLines(name: string): string[] {
  return hasShared ? readFileSync(sharedPath(name), "utf8").split(/\r?\n/).filter(Boolean) : [];
}
