// A game by correspondence. Each link holds all of it, and only the side that holds the latest may act.
import * as v from "valibot";
import { type Color, opposite } from "../rules/types.ts";
import { actionSchema, colorSchema, nameSchema, Refusal, termsSchema, tokenSchema } from "./messages.ts";
import { MAX_DEEDS, Table } from "./table.ts";

export const letterSchema = v.object({
  game: tokenSchema,
  terms: v.omit(termsSchema, ["timeControl"]),
  /** The side that is to read it. */
  to: colorSchema,
  names: v.object({ red: nameSchema, black: nameSchema }),
  log: v.pipe(v.array(v.tuple([colorSchema, actionSchema])), v.maxLength(MAX_DEEDS + 1)),
});
export type Letter = v.InferOutput<typeof letterSchema>;

/** The side that must write next. */
export function writerAt(table: Table): Color {
  const asker = table.offerOf("takeback");
  return asker ? opposite(asker) : table.live.turn;
}

/** Plays a letter's game through, as of `nowMs`. Throws a `Refusal` if it breaks the rules. */
export function tableOf({ terms, log }: Letter, nowMs: number): Table {
  const table = new Table(terms);
  for (const [by, action] of log) {
    if (by !== writerAt(table)) throw new Refusal("not-now");
    table.apply({ by, action, atMs: nowMs });
  }
  return table;
}

/** How a letter stands to the game as its reader last had it. An honest reply adds only its writer's deeds. */
export function compareLetters(
  received: Letter,
  kept: Letter,
  reader: Color,
): "reply" | "known" | "different" {
  const shared = Math.min(received.log.length, kept.log.length);
  const [ours, theirs] = [kept, received].map(({ terms, log }) =>
    JSON.stringify([terms, log.slice(0, shared)]),
  );
  const added = received.log.slice(shared);
  if (ours !== theirs || added.some(([by]) => by === reader)) return "different";
  return added.length > 0 ? "reply" : "known";
}
