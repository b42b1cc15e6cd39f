import type { Outcome } from "../../game/live.ts";
import type { Conduct, Offence } from "../../rules/conduct.ts";
import { type Color, opposite } from "../../rules/types.ts";
import { pieceName } from "./common.ts";
import { t } from "./locale.ts";
import { pointName } from "./points.ts";

function winnerOf({ result }: Outcome): Color | undefined {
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
export function explainVerdict(outcome: Outcome): string {
  const loser = opposite(winnerOf(outcome) ?? "red");
  const conduct = outcome.cycle?.[loser].kind;
  if (outcome.reason === "repetition" && conduct && conduct !== "idle") return t.verdict.equalOffences;
  const rule = t.verdict.rules[outcome.reason](t.common.colors[loser]);
  return conduct === "indirect-chase" ? `${rule} ${t.verdict.indirect}` : rule;
}

/** Who checked or chased what, as a clause. */
export function describeOffence(kind: Conduct["kind"], { attackers, victim }: Offence): string {
  const [target, ...sources] = [victim, ...attackers].map((piece) =>
    t.verdict.placed(pieceName(piece), pointName(piece.square, piece.color)),
  );
  return kind === "idle" ? "" : t.verdict.offences[kind](sources.join(t.verdict.and), target);
}
