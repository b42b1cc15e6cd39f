import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built command line, which `npm test` brings up to date first. */
export const CLI_PATH: string = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function qiju(args: string[], options: { input?: string | Uint8Array; cwd?: string } = {}): Outcome {
  return spawnSync(process.execPath, [CLI_PATH, ...args], {
    ...options,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

/** An empty folder that is removed when the running test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "qiju-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
