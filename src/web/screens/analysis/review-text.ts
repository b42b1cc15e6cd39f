import type { GameNode } from "../../../game/tree.ts";
import type { Judgement } from "../../../review/types.ts";
import { describeReason } from "../../../review/wording.ts";
import { reviewWording } from "../../game-view/reasons.ts";
import { t } from "../../i18n/locale.ts";
import { formatScore } from "../../ui/score.ts";
import type { Study } from "./study.ts";

export function judgementScore({ after }: Judgement): string {
  return after.mate === 0 ? "#" : formatScore(after, "red");
}

/** The grade of a reviewed move and what was wrong with it; empty if nothing was. */
export function reasonText({ game, judged }: Study, node: GameNode): string {
  const { reason, grade } = judged.value.get(node) ?? {};
  if (!reason || !grade || !node.parent) return "";
  return t.analysis.judged(
    t.analysis.grades[grade],
    describeReason(reason, game.positionAt(node.parent), reviewWording()),
  );
}
