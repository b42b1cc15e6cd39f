import type { GameNode } from "../../../game/tree.ts";
import type { Judgement, Reason } from "../../../review/types.ts";
import { describeReason } from "../../../review/wording.ts";
import type { Position } from "../../../rules/position.ts";
import { locale } from "../../i18n/locale.ts";
import { notation } from "../../i18n/moves.ts";
import { formatScore } from "../../ui/score.ts";
import { t } from "./messages.ts";
import type { Study } from "./study.ts";

export function judgementScore({ after }: Judgement): string {
  return after.mate === 0 ? "#" : formatScore(after, "red");
}

/** A reason in the user's language and notation. `position` is the one before the move. */
export function wordReason(reason: Reason, position: Position): string {
  return describeReason(reason, position, { language: locale.value, notation: notation.value });
}

/** The grade of a reviewed move and what was wrong with it; empty if nothing was. */
export function reasonText({ game, judged }: Study, node: GameNode): string {
  const { reason, grade } = judged.value.get(node) ?? {};
  if (!reason || !grade || !node.parent) return "";
  return t.judged(t.grades[grade], wordReason(reason, game.positionAt(node.parent)));
}
