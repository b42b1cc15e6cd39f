// What can be said of a line without a review. It is large, so Play fetches it when it is first needed.
import { findMatePatterns } from "../../motifs/mates.ts";
import { motifTitle } from "../../motifs/names.ts";
import { describeHint, findHint } from "../../review/hints.ts";
import type { Position } from "../../rules/position.ts";
import type { Move } from "../../rules/types.ts";
import { locale } from "../i18n/locale.ts";
import { reviewWording } from "./reasons.ts";

/** The third name of a mate is seldom what a player sees in it. */
const MOST_NAMES = 2;

/** The idea, the piece and the move that begin a line of best play, a sentence for each. */
export function hintSentences(position: Position, line: readonly Move[]): readonly string[] {
  return describeHint(findHint(position, line), position, reviewWording());
}

/** The names of the checkmate that ends a line, in the user's language. */
export function mateTitles(start: Position, line: readonly Move[]): string[] {
  return findMatePatterns(start, line)
    .filter(({ name }) => name !== "stalemate")
    .slice(0, MOST_NAMES)
    .map(({ name }) => motifTitle(name, locale.value));
}
