import type { Color } from "../rules/types.ts";

/** Who plays a side. A `person` sits at this board; every other kind sends its moves from somewhere. */
export type Player =
  | { readonly kind: "person" }
  | {
      readonly kind: "computer";
      readonly level: number;
      /** The player of the user's library whose openings it plays. */
      readonly openingsOf?: string;
    };

export type Players = Readonly<Record<Color, Player>>;

/** A player as flags and stored settings name one: a person, or the computer's level. */
export type PlayerChoice = "human" | number;

export function playersOf({ red, black }: Record<Color, PlayerChoice>, openingsOf?: string): Players {
  const player = (choice: PlayerChoice): Player =>
    choice === "human"
      ? { kind: "person" }
      : { kind: "computer", level: choice, ...(openingsOf && { openingsOf }) };
  return { red: player(red), black: player(black) };
}

export function choicesOf({ red, black }: Players): Record<Color, PlayerChoice> {
  const choice = (player: Player): PlayerChoice => (player.kind === "computer" ? player.level : "human");
  return { red: choice(red), black: choice(black) };
}

/** Who gives a handicap unless another is named: the computer against a person, and otherwise Red. */
export function usualGiver({ red, black }: Players): Color {
  return red.kind === "person" && black.kind !== "person" ? "black" : "red";
}
