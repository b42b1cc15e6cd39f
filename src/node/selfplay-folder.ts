import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/errors.ts";
import { parsePlayedGames } from "../training/selfplay-file.ts";
import { makeFolder, writeWhole } from "./files.ts";

export const SELFPLAY_EXTENSION = ".qsp";
const SELFPLAY_SETTINGS = "selfplay.json";

export interface SelfPlayFolder {
  pathOf(job: number): string;
  /** 0 if the job's file is missing or damaged, so that it is played again. */
  gamesIn(job: number): number;
}

/** Makes or reopens a run's folder. Throws an `InputError` if it holds a run with other settings. */
export function openSelfPlayFolder(
  folder: string,
  { nodes, seed, network, follow }: { nodes: number; seed: number; network: Uint8Array; follow?: boolean },
): SelfPlayFolder {
  const digest = createHash("sha256").update(network).digest("hex").slice(0, 16);
  const settings = JSON.stringify({ version: 1, nodes, seed, network: digest, follow });
  const settingsPath = join(folder, SELFPLAY_SETTINGS);
  makeFolder(folder);
  if (!existsSync(settingsPath)) writeWhole(settingsPath, `${settings}\n`);
  const stored = readFileSync(settingsPath, "utf8").trim();
  if (stored !== settings) {
    const message = `${folder} holds a run with the settings ${stored.slice(0, 200)}, not ${settings}: choose another folder`;
    throw new InputError("selfplay.other-run", message);
  }
  const pathOf = (job: number): string => join(folder, String(job).padStart(6, "0") + SELFPLAY_EXTENSION);
  return {
    pathOf,
    gamesIn(job: number): number {
      try {
        return existsSync(pathOf(job)) ? parsePlayedGames(readFileSync(pathOf(job))).length : 0;
      } catch {
        return 0;
      }
    },
  };
}
