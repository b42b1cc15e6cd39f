import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { Running } from "./running.ts";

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

/** Starts a command in the background. It is killed when the running test ends. */
export function startQiju(args: string[]): Running {
  const running = new Running(process.execPath, [CLI_PATH, ...args]);
  onTestFinished(() => running.kill());
  return running;
}

/** The command of an engine for matches: see scripted-engine.mjs for its arguments. */
export function scriptedEngine(...args: string[]): string {
  return [fileURLToPath(new URL("scripted-engine.mjs", import.meta.url)), ...args]
    .map((word) => `"${word}"`)
    .join(" ");
}
