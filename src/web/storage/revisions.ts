import type { GameRef } from "./schema.ts";

const KEPT = 12;

/** How a version of a game stands to the one in the library. */
export type Lineage = "newer" | "known" | "diverged";

export function currentRevision({ revisions }: GameRef): string {
  return revisions[revisions.length - 1];
}

/** The first token always stays, so that a file that is opened again never duplicates an edited game. */
export function withRevision({ id, revisions }: GameRef, token: string): GameRef {
  return { id, revisions: [...revisions.slice(0, 1), ...revisions.slice(1).slice(2 - KEPT), token] };
}

/** A version may replace the stored one only if it was made from it. */
export function compareRevisions(incoming: GameRef, stored: GameRef | undefined): Lineage {
  if (!stored) return "newer";
  if (stored.revisions.includes(currentRevision(incoming))) return "known";
  return incoming.revisions.includes(currentRevision(stored)) ? "newer" : "diverged";
}
