import type { Clock } from "../../game/clock.ts";
import type { Outcome } from "../../game/live.ts";
import type { MoveLabel } from "../../rules/conduct.ts";
import type { LabelledMove } from "../../rules/cycle.ts";
import { MAINLAND_RECORD } from "../../rules/rule-set.ts";
import { type Color, opposite } from "../../rules/types.ts";
import { pieceName } from "./common.ts";
import { t } from "./locale.ts";
import { pointName } from "./points.ts";

function winnerOf({ result }: Pick<Outcome, "result">): Color | undefined {
  return result === "1/2-1/2" ? undefined : result === "1-0" ? "red" : "black";
}

/** As in "Red wins: checkmate". */
export function describeVerdict(outcome: Outcome): string {
  const winner = winnerOf(outcome);
  return t.verdict.headline(
    winner ? t.verdict.wins(t.common.colors[winner]) : t.verdict.draw,
    t.verdict.reasons[outcome.reason],
  );
}

/** The rule behind an outcome, in a sentence or two. */
export function explainVerdict(outcome: Outcome, clock?: Clock): string {
  const loser = opposite(winnerOf(outcome) ?? "red");
  if (outcome.reason === "time" && clock?.moveLeftMs?.[loser] === 0 && clock.leftMs[loser] > 0)
    return t.verdict.overMoveLimit(t.common.colors[loser]);
  const conduct = outcome.cycle?.[loser].kind;
  if (outcome.reason === "repetition" && conduct && conduct !== "idle") return t.verdict.equalOffences;
  const rule = t.verdict.rules[outcome.reason](t.common.colors[loser]);
  return conduct === "indirect-chase" ? `${rule} ${t.verdict.indirect}` : rule;
}

export function describeApproximation(): string {
  return t.verdict.approximation(MAINLAND_RECORD.agreed, MAINLAND_RECORD.diagrams);
}

/** What the other rule book would decide, if that differs. */
export function describeOtherwise({ otherwise }: Outcome): string | undefined {
  if (!otherwise) return undefined;
  const { result, ruleBook } = otherwise;
  const { goesOn, draw, wins } = t.verdict.would;
  const winner = result === "*" ? undefined : winnerOf({ result });
  return t.verdict.otherwise[ruleBook](
    winner ? wins(t.common.colors[winner]) : result === "*" ? goesOn : draw,
  );
}

/** 将, 杀, 捉 or 闲. */
export function labelMark(label: MoveLabel): string {
  return t.verdict.marks[label === "indirect-chase" || label === "joint-chase" ? "chase" : label];
}

/** Who checked, threatened or chased what, as a clause. `threat` holds the names of the threat's moves. */
export function describeDeed({ label, attackers, victim }: LabelledMove, threat: readonly string[]): string {
  if (!victim || label === "idle") return t.verdict.idle;
  const [target, ...sources] = [victim, ...attackers].map((piece) =>
    t.verdict.placed(pieceName(piece), pointName(piece.square, piece.color)),
  );
  if (label === "mate-threat") return t.verdict.mateThreat(threat[0]);
  const deed = t.verdict.offences[label](sources.join(t.verdict.and), target);
  return threat.length > 1 ? t.verdict.byLine(deed, threat.join(" ")) : deed;
}
