// What a user's games, reviews and puzzles say about their play. Nothing here is stored: it is all worked out.
import { MAX_LEVEL, MIN_LEVEL } from "../engine/types.ts";
import type { MotifName } from "../motifs/types.ts";
import { isSerious } from "../review/grades.ts";
import type { Review } from "../review/types.ts";
import { type Color, winFor } from "../rules/types.ts";
import type { PuzzleTry } from "./puzzles/rating.ts";
import { isMotif } from "./puzzles/themes.ts";

/** A game between the user and a level. */
export interface Encounter {
  level: number;
  /** The user's side. */
  color: Color;
  /** Absent for an unfinished game, and for one that did not begin on even terms. */
  result?: string;
  atMs: number;
  review?: Review;
}

export interface LevelRecord {
  level: number;
  won: number;
  drawn: number;
  lost: number;
}

/** A level is judged by so many of the latest games against it. */
const RECENT_GAMES = 5;
/** So many more losses than wins suggest a step down. */
const OUTPLAYED_BY = 3;

function outcomeOf({ color, result }: Encounter): "won" | "drawn" | "lost" | undefined {
  if (result === "1/2-1/2") return "drawn";
  if (result !== "1-0" && result !== "0-1") return undefined;
  return result === winFor(color) ? "won" : "lost";
}

/** The levels that have been met, the lowest first, each over its `latest` finished games. */
export function levelRecords(encounters: readonly Encounter[], latest: number = Infinity): LevelRecord[] {
  const records = new Map<number, LevelRecord>();
  for (const encounter of encounters.toSorted((a, b) => b.atMs - a.atMs)) {
    const [{ level }, outcome] = [encounter, outcomeOf(encounter)];
    if (!outcome) continue;
    const record = records.get(level) ?? { level, won: 0, drawn: 0, lost: 0 };
    if (record.won + record.drawn + record.lost < latest) record[outcome]++;
    records.set(level, record);
  }
  return [...records.values()].sort((a, b) => a.level - b.level);
}

/** One above the highest level that was lately beaten more often than not; else the lowest met, or the one below. */
export function nextLevel(encounters: readonly Encounter[]): number {
  const recent = levelRecords(encounters, RECENT_GAMES);
  const beaten = recent.findLast(({ won, lost }) => won > lost);
  if (beaten) return Math.min(MAX_LEVEL, beaten.level + 1);
  const lowest = recent.at(0);
  if (!lowest) return MIN_LEVEL;
  return Math.max(MIN_LEVEL, lowest.level - Number(lowest.lost - lowest.won >= OUTPLAYED_BY));
}

/** The user's accuracy in each reviewed game, the earliest first. */
export function accuracyHistory<T extends Encounter>(encounters: readonly T[]): (T & { accuracy: number })[] {
  return encounters
    .flatMap((encounter) => {
      const accuracy = encounter.review?.[encounter.color]?.accuracy;
      return accuracy === undefined ? [] : { ...encounter, accuracy };
    })
    .sort((a, b) => a.atMs - b.atMs);
}

export interface Miss {
  motif: MotifName;
  inGames: number;
  inPuzzles: number;
}

/** The main idea of each of the user's mistakes, blunders and missed mates, and of each failed puzzle; the commonest first. */
export function missedMotifs(encounters: readonly Encounter[], tries: Iterable<PuzzleTry>): Miss[] {
  const misses = new Map<MotifName, Miss>();
  const note = (motif: MotifName | undefined, where: "inGames" | "inPuzzles"): void => {
    if (!motif) return;
    const miss = misses.get(motif) ?? { motif, inGames: 0, inPuzzles: 0 };
    miss[where]++;
    misses.set(motif, miss);
  };
  for (const { color, review } of encounters) {
    for (const judgement of review?.judgements ?? []) {
      if (judgement.color === color && isSerious(judgement)) note(judgement.motifs?.at(0)?.name, "inGames");
    }
  }
  for (const { outcome, themes } of tries) if (outcome === "failed") note(themes.find(isMotif), "inPuzzles");
  return [...misses.values()].sort((a, b) => b.inGames + b.inPuzzles - a.inGames - a.inPuzzles);
}
