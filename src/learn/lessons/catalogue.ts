import type { FactName, MatePattern, TacticName } from "../../motifs/types.ts";

/** The course, in order. Ids are in addresses and in stored progress, so they never change. */
export const CHAPTERS = {
  pieces: ["board", "chariot", "cannon", "horse", "elephant", "advisor", "general", "pawn"],
  basics: ["capture", "protection", "check", "out-of-check", "open-file", "checkmate", "piece-values"],
  rules: ["reading-moves", "reading-diagonals", "perpetual-check", "perpetual-chase"],
  openings: ["central-cannon", "development", "guards", "opening-traps"],
  tactics: [
    "unprotected-piece",
    "underprotected-piece",
    "ignored-threat",
    "fork",
    "skewer",
    "pin",
    "discovered-attack",
    "winning-check",
    "removed-defender",
    "trapped-piece",
    "mate-threat",
  ] satisfies TacticName[],
  mates: [
    "facing-generals",
    "double-chariots",
    "double-cannons",
    "smothered-cannon",
    "horse-cannon",
    "stalemate",
    "elbow-horse",
    "palcorner-horse",
    "angler-horse",
    "tiger-silhouette",
    "double-check",
    "iron-bolt",
    "two-devils",
    "two-horses",
    "heaven-and-earth-cannons",
    "throat-cutting",
    "cannons-and-chariot",
    "moon-scooping",
  ] satisfies MatePattern[],
  position: [
    "hollow-cannon",
    "back-rank-cannon",
    "pinned-piece",
    "crossed-pawn",
    "invading-horse",
    "invading-chariot",
    "massed-attack",
    "palace-horse",
    "shut-in-chariot",
    "hobbled-horse",
    "exposed-general",
  ] satisfies FactName[],
  endings: ["chariot-endings", "pawn-endings", "horse-endings", "cannon-endings", "drawn-ending"],
} as const;

export type ChapterId = keyof typeof CHAPTERS;
export type LessonId = (typeof CHAPTERS)[ChapterId][number];

export const LESSON_IDS: readonly LessonId[] = Object.values(CHAPTERS).flat();

/** The weaknesses that are taught inside a wider lesson. */
const TAUGHT_IN: Record<Exclude<FactName, LessonId>, LessonId> = {
  "forced-draw": "perpetual-chase",
  "uneven-trade": "piece-values",
  "broken-guards": "guards",
  "lost-pawn": "crossed-pawn",
  "lost-development": "development",
};

/** The lesson with this id, or the one that teaches the motif of this name. Every motif has one. */
export function lessonFor(name: string | null): LessonId | undefined {
  const wider = Object.entries(TAUGHT_IN).find(([fact]) => fact === name)?.[1];
  return wider ?? LESSON_IDS.find((id) => id === name);
}
