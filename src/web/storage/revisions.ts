// A game's ancestry, whole and yet short: each token is a run of edits by one page, `run~count`.
// The tokens of version 1 are runs of one edit.
import { newId } from "./database.ts";
import type { GameRef } from "./schema.ts";

/** How a version of a game stands to the one in the library. */
export type Lineage = "newer" | "known" | "diverged";

/** The latest count of each run that this page has begun. */
const issued = new Map<string, number>();

export function parseRevision(token: string): { run: string; count: number } {
  const [run, count = "0"] = token.split("~");
  return { run, count: Number(count) };
}

export function currentRevision({ revisions }: GameRef): string {
  return revisions[revisions.length - 1] ?? "";
}

/** A run goes on only from its latest edit, so no two versions ever get one token. */
export function nextRevision({ id, revisions }: GameRef): GameRef {
  const last = parseRevision(currentRevision({ id, revisions }));
  const goesOn = issued.get(last.run) === last.count;
  const [run, count] = goesOn ? [last.run, last.count + 1] : [newId(), 1];
  issued.set(run, count);
  return { id, revisions: [...(goesOn ? revisions.slice(0, -1) : revisions), `${run}~${count}`] };
}

function descends(game: GameRef, ancestor: GameRef): boolean {
  const wanted = parseRevision(currentRevision(ancestor));
  return game.revisions
    .map(parseRevision)
    .some(({ run, count }) => run === wanted.run && count >= wanted.count);
}

/** A version may replace the stored one only if it was made from it. */
export function compareRevisions(incoming: GameRef, stored: GameRef | undefined): Lineage {
  if (!stored) return "newer";
  if (descends(stored, incoming)) return "known";
  return descends(incoming, stored) ? "newer" : "diverged";
}
