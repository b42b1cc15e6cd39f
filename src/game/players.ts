import type { Color } from "../rules/types.ts";

/** Who plays a side. A `person` sits at this board; every other kind sends its moves from somewhere. */
export type Player =
  | { readonly kind: "person" }
  | {
      readonly kind: "computer";
      readonly level: number;
      /** The player of the user's library whose openings it plays. */
      readonly openingsOf?: string;
      /** The name of the outside engine that plays in place of ours. It knows no levels. */
      readonly engine?: string;
    };

export type Players = Readonly<Record<Color, Player>>;

/** A player as flags and stored settings name one: a person, the computer's level, or an outside engine. */
export type PlayerChoice = "human" | number | `engine:${string}`;

export const ENGINE_CHOICE = "engine:";
/** The level that is recorded for an outside engine. */
const FULL_STRENGTH = 12;

export function playersOf({ red, black }: Record<Color, PlayerChoice>, openingsOf?: string): Players {
  const player = (choice: PlayerChoice): Player => {
    if (choice === "human") return { kind: "person" };
    const strength =
      typeof choice === "number"
        ? { level: choice }
        : { level: FULL_STRENGTH, engine: choice.slice(ENGINE_CHOICE.length) };
    return { kind: "computer", ...strength, ...(openingsOf && { openingsOf }) };
  };
  return { red: player(red), black: player(black) };
}

export function choicesOf({ red, black }: Players): Record<Color, PlayerChoice> {
  const choice = (player: Player): PlayerChoice => {
    if (player.kind !== "computer") return "human";
    return player.engine ? `${ENGINE_CHOICE}${player.engine}` : player.level;
  };
  return { red: choice(red), black: choice(black) };
}

/** Who gives a handicap unless another is named: the computer against a person, and otherwise Red. */
export function usualGiver({ red, black }: Players): Color {
  return red.kind === "person" && black.kind !== "person" ? "black" : "red";
}
