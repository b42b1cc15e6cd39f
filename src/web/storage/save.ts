import type { GameRecord } from "../../game/record.ts";
import { newId } from "./database.ts";
import { packGame } from "./pack.ts";
import { noteWork } from "./reminder.ts";
import { nextRevision } from "./revisions.ts";
import type { GameOrigin, GameRef, GameSummary } from "./schema.ts";
import { currentId, write } from "./store.ts";

/**
 * Saves a game in the background and returns the reference for its next save. Pass none for a new game.
 * If the game was changed elsewhere in the meantime, both versions are kept. One in the bin comes out of it.
 */
export function saveGame(
  ref: GameRef | undefined,
  record: GameRecord,
  origin: GameOrigin,
  place: Pick<GameSummary, "collection" | "index"> = {},
): GameRef {
  const base = ref ? { id: currentId(ref), revisions: ref.revisions } : { id: newId(), revisions: [] };
  const next = nextRevision(base);
  if (next.revisions.length > base.revisions.length) noteWork("game");
  void write({ games: [packGame(record, { ...place, ...next, origin, savedAt: Date.now() })] });
  return next;
}
