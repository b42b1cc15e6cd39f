import type { Reason } from "../../review/types.ts";
import type { WordingOptions } from "../../review/voice.ts";
import { describeReason } from "../../review/wording.ts";
import type { Position } from "../../rules/position.ts";
import { locale } from "../i18n/locale.ts";
import { notation } from "../i18n/moves.ts";

/** The user's language and notation, as the review knows them. */
export function reviewWording(): WordingOptions {
  return { language: locale.value, notation: notation.value };
}

/** A reason in the user's language and notation. `position` is the one before the move, and is the one shown. */
export function wordReason(reason: Reason, position: Position): string {
  return describeReason(reason, position, { ...reviewWording(), board: "before" });
}
