import { InputError } from "../rules/errors.ts";
import type { Opening } from "../training/match-game.ts";
import { parseOpenings } from "../training/match-openings.ts";
import { recordOf } from "../training/match-report.ts";
import type { MatchTally } from "../training/match-tally.ts";
import { readBytes, writeWhole } from "./files.ts";

const REWRITE_MS = 30_000;

/** Throws an `InputError` that names the file and the place, for a faulty opening or if there is none. */
export async function readOpenings(path: string): Promise<Opening[]> {
  const text = new TextDecoder().decode(readBytes(path));
  try {
    const openings = parseOpenings(text);
    if (openings.length === 0) throw new InputError("match.opening", "there is no opening in it");
    return openings;
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, `${path}: ${error.message}`) : error;
  }
}

/** The file of a match's games, which is always whole and never far behind. */
export class MatchGameFile {
  private readonly path: string;
  private readonly names: readonly string[];
  private nextWriteMs = 0;

  constructor(path: string, names: readonly string[]) {
    this.path = path;
    this.names = names;
  }

  write(tally: MatchTally): void {
    writeWhole(this.path, JSON.stringify({ games: tally.games.map((game) => recordOf(game, this.names)) }));
    this.nextWriteMs = performance.now() + REWRITE_MS;
  }

  /** Writes after the first game, so that a bad path shows early, and then at intervals. */
  writeNowAndThen(tally: MatchTally): void {
    if (performance.now() >= this.nextWriteMs) this.write(tally);
  }
}
