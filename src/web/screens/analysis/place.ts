import type { Signal } from "@preact/signals";
import * as v from "valibot";
import { tabMemory } from "../../settings/tab.ts";

const TAGS = v.record(v.string(), v.string());

/** What has been typed into a dialog. It applies only while the game still has what it had `before`. */
const DRAFT = v.union([
  v.object({ path: v.array(v.number()), before: v.string(), comment: v.string() }),
  v.object({ before: TAGS, tags: TAGS }),
]);

const PLACE = v.object({
  /** The game's id, or empty if it is not in the library. Then `source` is the query that opens it. */
  game: v.string(),
  source: v.optional(v.string()),
  path: v.array(v.number()),
  flipped: v.boolean(),
  draft: v.optional(DRAFT),
});

export type Draft = v.InferOutput<typeof DRAFT>;

/** Where this tab's analysis board stands. */
export const place: Signal<v.InferOutput<typeof PLACE>> = tabMemory("analysis", PLACE, {
  game: "",
  path: [],
  flipped: false,
});
