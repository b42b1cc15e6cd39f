import { computed, type ReadonlySignal } from "@preact/signals";
import { CUSTOMS } from "../../diagram/customs.ts";
import type { Notation } from "../../notation/move-name.ts";
import { formatMove, formatMoves } from "../../notation/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { Move } from "../../rules/types.ts";
import { settings } from "../settings/settings.ts";
import { locale } from "./locale.ts";

/** The notation that the user chose, or else the one that goes with the language. */
export const notation: ReadonlySignal<Notation> = computed(() => {
  const chosen = settings.notation.value;
  return chosen === "auto" ? CUSTOMS[locale.value].notation : chosen;
});

export function moveName(position: Position, move: Move): string {
  return formatMove(position, move, notation.value);
}

export function moveNames(position: Position, moves: readonly Move[]): string[] {
  return formatMoves(position, moves, notation.value);
}
