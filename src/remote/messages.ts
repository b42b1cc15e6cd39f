// What a page and the relay say to each other. docs/friends.md describes it.
import * as v from "valibot";
import { rulesSchema } from "../rules/rule-set.ts";
import type { Color } from "../rules/types.ts";

export const RELAY = "relay";
export const MAX_NAME = 40;
const DAY_MS = 86_400_000;

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const count = whole(0, Number.MAX_SAFE_INTEGER);

export const colorSchema = v.picklist(["red", "black"]);
export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME), v.regex(/^\P{Cc}*$/u));

/** Names a game, or proves a right to a seat. */
export const tokenSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** 128 random bits. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const termsSchema = v.object({
  fen: v.pipe(v.string(), v.maxLength(200)),
  rules: rulesSchema,
  timeControl: v.optional(
    v.object({
      initialMs: whole(1, DAY_MS),
      incrementMs: whole(0, DAY_MS),
      moveLimitMs: v.optional(whole(1, DAY_MS)),
    }),
  ),
});
export type Terms = v.InferOutput<typeof termsSchema>;

export const PROPOSALS = ["draw", "takeback", "rematch"] as const;
export type Proposal = (typeof PROPOSALS)[number];

export const actionSchema = v.variant("type", [
  v.object({ type: v.literal("move"), move: v.pipe(v.string(), v.regex(/^([a-i]\d){2}$/)) }),
  v.object({ type: v.literal("resign") }),
  v.object({ type: v.picklist(["offer", "accept", "decline"]), what: v.picklist(PROPOSALS) }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

/** One thing that has happened in a game, by a player's doing or by the clock's. */
export const deedSchema = v.union([
  v.object({ by: colorSchema, action: actionSchema, atMs: count }),
  v.object({ clock: v.picklist(["flag", "suspend", "resume"]), atMs: count }),
]);
export type Deed = v.InferOutput<typeof deedSchema>;

/** `round` and `step` say which position the player was looking at. */
export const actSchema = v.object({
  type: v.literal("act"),
  round: count,
  step: count,
  action: actionSchema,
});
export type Act = v.InferOutput<typeof actSchema>;

/** What makes a game. `color` is the host's. */
export const foundingSchema = v.object({ terms: termsSchema, color: colorSchema, name: nameSchema });

export const claimSchema = v.object({ invitation: tokenSchema, name: nameSchema });

/**
 * A connection enters one game, once. With `found` it makes the game, and with `claim` it takes the free seat.
 * Both can be repeated safely after a lost answer, because the page has chosen the tokens.
 */
const enterSchema = v.object({
  type: v.literal("enter"),
  game: tokenSchema,
  token: tokenSchema,
  found: v.optional(foundingSchema),
  claim: v.optional(claimSchema),
});
export type Enter = v.InferOutput<typeof enterSchema>;

export const requestSchema = v.variant("type", [
  enterSchema,
  actSchema,
  v.object({ type: v.literal("ping") }),
]);
export type Request = v.InferOutput<typeof requestSchema>;

/** A seat that nobody has taken is absent. */
export interface People {
  seats: Partial<Record<Color, { name: string; present: boolean }>>;
  watchers: number;
}

export type RefusalReason =
  | "unknown-game"
  | "bad-invitation"
  | "bad-terms"
  | "full"
  | "unsaved"
  | "no-seat"
  | "stale"
  | "illegal-move"
  | "not-now";

export class Refusal extends Error {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason) {
    super(reason);
    this.reason = reason;
  }
}

/** The whole of the present game. It is sent on entering, and when a rematch begins the next round. */
export interface Welcome extends People {
  type: "game";
  round: number;
  terms: Terms;
  deeds: readonly Deed[];
  /** The relay's time. */
  nowMs: number;
  /** Absent for a watcher. */
  color?: Color;
  /** For the host, while the other seat is free. */
  invitation?: string;
}

export type Report =
  | Welcome
  | ({ type: "people" } & People)
  | { type: "deed"; deed: Deed }
  | { type: "refused"; reason: RefusalReason }
  | { type: "pong" };
