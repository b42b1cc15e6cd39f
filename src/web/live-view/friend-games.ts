// What this browser keeps of its games with friends, one value of localStorage for each.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { letterSchema } from "../../remote/letter.ts";
import {
  actSchema,
  claimSchema,
  foundingSchema,
  nameSchema,
  newToken,
  type Terms,
  tokenSchema,
} from "../../remote/messages.ts";
import type { Color } from "../../rules/types.ts";
import { navigate } from "../routes/router.ts";
import { defineSetting } from "../settings/store.ts";
import { entrySchema } from "./entry.ts";

const PREFIX = "qiju.friend.";

const keptSchema = v.object({
  version: v.literal(1),
  game: tokenSchema,
  /** The right to a seat at the relay; with what is to be asked of it, until that has been answered. */
  token: v.optional(tokenSchema),
  found: v.optional(foundingSchema),
  claim: v.optional(claimSchema),
  unsent: v.optional(actSchema),
  /** A game by correspondence, addressed to this side. */
  letter: v.optional(letterSchema),
  round: v.optional(v.number()),
  entry: v.optional(entrySchema),
  /** The tab that writes the game to the library. */
  saver: v.optional(v.string()),
  /** For the list of games. */
  summary: v.optional(
    v.object({ opponent: v.string(), stage: v.picklist(["invited", "yours", "theirs", "over"]) }),
  ),
  changedMs: v.number(),
});
export type Kept = v.InferOutput<typeof keptSchema>;

export const ownName: Signal<string> = defineSetting("friend.name", "", (value) => v.is(nameSchema, value));

/** Counts the changes, made by this tab or any other. */
export const keptVersion: Signal<number> = signal(0);
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && keptVersion.value++);

/** What storage has refused lasts as long as the page. */
const unstored = new Map<string, Kept>();

export function readKept(game: string): Kept | undefined {
  try {
    return unstored.get(game) ?? v.parse(keptSchema, JSON.parse(localStorage.getItem(PREFIX + game) ?? ""));
  } catch {
    return undefined;
  }
}

export function keep(game: string, changes: Partial<Kept>): void {
  const kept: Kept = { version: 1, game, changedMs: Date.now(), ...readKept(game), ...changes };
  try {
    localStorage.setItem(PREFIX + game, JSON.stringify(kept));
    unstored.delete(game);
  } catch {
    unstored.set(game, kept);
  }
  keptVersion.value++;
}

export function forget(game: string): void {
  if (!unstored.delete(game)) localStorage.removeItem(PREFIX + game);
  keptVersion.value++;
}

/** The latest first. A component that calls this is redrawn when they change. */
export function keptGames(): Kept[] {
  void keptVersion.value;
  const games = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) games.add(key.slice(PREFIX.length));
  } catch {
    // There are only those of this page.
  }
  return [...games].flatMap((game) => readKept(game) ?? []).sort((a, b) => b.changedMs - a.changedMs);
}

/** Makes a game, live or by correspondence, and goes to it. */
export function invite({ timeControl, ...terms }: Terms, color: Color, live: boolean): void {
  const [game, name] = [newToken(), ownName.peek().trim()];
  if (live) keep(game, { token: newToken(), found: { terms: { ...terms, timeControl }, color, name } });
  else
    keep(game, { letter: { game, terms, to: color, names: { red: "", black: "", [color]: name }, log: [] } });
  navigate("friend", { game });
}
