import type { GameNode } from "../../../game/tree.ts";
import type { Judgement } from "../../../review/types.ts";
import { describeJudgement } from "../../../review/wording.ts";
import { reviewWording } from "../../game-view/reasons.ts";
import { t } from "../../i18n/locale.ts";
import { formatScore } from "../../ui/score.ts";
import type { Study } from "./study.ts";

export function judgementScore({ after }: Judgement): string {
  return after.mate === 0 ? "#" : formatScore(after, "red");
}

/** Whether a review has anything to say of a move. */
export function isRemarked({ reason, merit, motifs }: Judgement): boolean {
  return Boolean(reason ?? merit ?? motifs?.length);
}

/** What the review says of a move, after its grade; empty if it says nothing. */
export function remarkOn({ game, judged }: Study, node: GameNode): string {
  const judgement = judged.value.get(node);
  const text =
    judgement && node.parent && describeJudgement(judgement, game.positionAt(node.parent), reviewWording());
  if (!text) return "";
  if (judgement.reason) return t.analysis.judged(t.analysis.grades[judgement.grade], text);
  return judgement.merit ? t.analysis.judged(t.analysis.goodMove, text) : text;
}
