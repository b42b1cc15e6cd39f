import type { Reason } from "../../review/types.ts";
import { describeReason, LANGUAGES, type WordingOptions } from "../../review/wording.ts";
import type { Position } from "../../rules/position.ts";
import { locale } from "../i18n/locale.ts";
import { notation } from "../i18n/moves.ts";

/** The user's language and notation, as the review knows them. It speaks English where it lacks the language. */
export function reviewWording(): WordingOptions {
  return { language: LANGUAGES.find((tag) => tag === locale.value) ?? "en", notation: notation.value };
}

/** A reason in the user's language and notation. `position` is the one before the move. */
export function wordReason(reason: Reason, position: Position): string {
  return describeReason(reason, position, reviewWording());
}
