import * as v from "valibot";
import { newId } from "../storage/database.ts";

/** A game's place in the library, and what was last written there. */
export interface Entry {
  id: string;
  /** The `revision` of the game that has reached the disk. */
  revision: number;
  players?: string;
  result?: string;
}

export const entrySchema: v.GenericSchema<Entry> = v.object({
  id: v.string(),
  revision: v.pipe(v.number(), v.integer(), v.minValue(0)),
  players: v.optional(v.string()),
  result: v.optional(v.string()),
});

export function newEntry(): Entry {
  return { id: newId(), revision: 0 };
}
