import type { Reason } from "../../review/types.ts";
import { describeReason } from "../../review/wording.ts";
import type { Position } from "../../rules/position.ts";
import { locale } from "../i18n/locale.ts";
import { notation } from "../i18n/moves.ts";

/** A reason in the user's language and notation. `position` is the one before the move. */
export function wordReason(reason: Reason, position: Position): string {
  return describeReason(reason, position, { language: locale.value, notation: notation.value });
}
