import type { Conduct, Offence } from "../../rules/conduct.ts";
import { type Color, opposite } from "../../rules/types.ts";
import type { Verdict, VerdictReason } from "../../rules/verdict.ts";
import { common, pieceName } from "./common.ts";
import { defineMessages } from "./locale.ts";

/** How a game ended: by the referee's verdict, or by the players' or the clock's doing. */
export interface Outcome extends Omit<Verdict, "reason"> {
  readonly reason: VerdictReason | "resignation" | "time" | "agreement";
}

interface Messages {
  wins(side: string): string;
  draw: string;
  headline(result: string, reason: string): string;
  reasons: Record<Outcome["reason"], string>;
  rules: Record<Outcome["reason"], (loser: string) => string>;
  equalOffences: string;
  indirect: string;
  placed(piece: string, square: string): string;
  and: string;
  offences: Record<Exclude<Conduct["kind"], "idle">, (attackers: string, victim: string) => string>;
}

const t = defineMessages<Messages>(
  {
    wins: (side) => `${side} wins`,
    draw: "Draw",
    headline: (result, reason) => `${result}: ${reason}`,
    reasons: {
      checkmate: "checkmate",
      stalemate: "stalemate",
      "perpetual-check": "perpetual check",
      "perpetual-chase": "perpetual chase",
      repetition: "repetition",
      "no-capture-limit": "move limit",
      "dead-material": "no attacking pieces",
      resignation: "resignation",
      time: "time ran out",
      agreement: "agreed",
    },
    rules: {
      checkmate: (loser) => `${loser}'s general is in check and cannot be saved.`,
      stalemate: (loser) => `${loser} has no legal move, which loses in Xiangqi.`,
      "perpetual-check": (loser) => `${loser} gave check on every move of a repetition, which is forbidden.`,
      "perpetual-chase": (loser) =>
        `${loser} chased the same piece on every move of a repetition, which is forbidden.`,
      repetition: () => "The position was repeated, and neither side broke a rule.",
      "no-capture-limit": () => "The limit of moves without a capture was reached.",
      "dead-material": () => "Neither side has a piece that can cross the river.",
      resignation: (loser) => `${loser} resigned.`,
      time: (loser) => `${loser}'s clock reached zero.`,
      agreement: () => "Both sides agreed to a draw.",
    },
    equalOffences: "The position was repeated, and both sides offended equally.",
    indirect: "It did so by taking away the piece's protection.",
    placed: (piece, square) => `${piece} on ${square}`,
    and: " and ",
    offences: {
      check: (attackers) => `check by the ${attackers}`,
      chase: (attackers, victim) => `the ${victim} is chased by the ${attackers}`,
      "indirect-chase": (attackers, victim) => `the ${victim} is left open to the ${attackers}`,
    },
  },
  {
    wins: (side) => `${side}胜`,
    draw: "和棋",
    headline: (result, reason) => `${result}：${reason}`,
    reasons: {
      checkmate: "将死",
      stalemate: "困毙",
      "perpetual-check": "长将判负",
      "perpetual-chase": "长捉判负",
      repetition: "重复局面",
      "no-capture-limit": "自然限着",
      "dead-material": "双方无进攻子力",
      resignation: "认输",
      time: "超时",
      agreement: "双方议和",
    },
    rules: {
      checkmate: (loser) => `${loser}被将军且无法应将。`,
      stalemate: (loser) => `${loser}无子可动，按规则判负。`,
      "perpetual-check": (loser) => `${loser}在循环中步步将军，属于禁止着法。`,
      "perpetual-chase": (loser) => `${loser}在循环中步步捉同一个子，属于禁止着法。`,
      repetition: () => "局面重复，双方均未犯规。",
      "no-capture-limit": () => "连续未吃子的回合数已达上限。",
      "dead-material": () => "双方都没有能过河的棋子。",
      resignation: (loser) => `${loser}认输。`,
      time: (loser) => `${loser}用时已尽。`,
      agreement: () => "双方同意和棋。",
    },
    equalOffences: "局面重复，双方犯规程度相同。",
    indirect: "其手段是使该子失去保护。",
    placed: (piece, square) => `${piece}（${square}）`,
    and: "和",
    offences: {
      check: (attackers) => `${attackers}将军`,
      chase: (attackers, victim) => `${attackers}捉${victim}`,
      "indirect-chase": (attackers, victim) => `${victim}失根，被${attackers}捉`,
    },
  },
  {
    wins: (side) => `${side}勝`,
    draw: "和棋",
    headline: (result, reason) => `${result}：${reason}`,
    reasons: {
      checkmate: "將死",
      stalemate: "困斃",
      "perpetual-check": "長將判負",
      "perpetual-chase": "長捉判負",
      repetition: "重複局面",
      "no-capture-limit": "自然限著",
      "dead-material": "雙方無進攻子力",
      resignation: "認輸",
      time: "超時",
      agreement: "雙方議和",
    },
    rules: {
      checkmate: (loser) => `${loser}被將軍且無法應將。`,
      stalemate: (loser) => `${loser}無子可動，按規則判負。`,
      "perpetual-check": (loser) => `${loser}在循環中步步將軍，屬於禁止著法。`,
      "perpetual-chase": (loser) => `${loser}在循環中步步捉同一個子，屬於禁止著法。`,
      repetition: () => "局面重複，雙方均未犯規。",
      "no-capture-limit": () => "連續未吃子的回合數已達上限。",
      "dead-material": () => "雙方都沒有能過河的棋子。",
      resignation: (loser) => `${loser}認輸。`,
      time: (loser) => `${loser}用時已盡。`,
      agreement: () => "雙方同意和棋。",
    },
    equalOffences: "局面重複，雙方犯規程度相同。",
    indirect: "其手段是使該子失去保護。",
    placed: (piece, square) => `${piece}（${square}）`,
    and: "和",
    offences: {
      check: (attackers) => `${attackers}將軍`,
      chase: (attackers, victim) => `${attackers}捉${victim}`,
      "indirect-chase": (attackers, victim) => `${victim}失根，被${attackers}捉`,
    },
  },
);

function winnerOf({ result }: Outcome): Color | undefined {
  return result === "1/2-1/2" ? undefined : result === "1-0" ? "red" : "black";
}

/** As in "Red wins: checkmate". */
export function describeVerdict(outcome: Outcome): string {
  const winner = winnerOf(outcome);
  return t.headline(winner ? t.wins(common.colors[winner]) : t.draw, t.reasons[outcome.reason]);
}

/** The rule behind an outcome, in a sentence or two. */
export function explainVerdict(outcome: Outcome): string {
  const loser = opposite(winnerOf(outcome) ?? "red");
  const conduct = outcome.cycle?.[loser].kind;
  if (outcome.reason === "repetition" && conduct && conduct !== "idle") return t.equalOffences;
  const rule = t.rules[outcome.reason](common.colors[loser]);
  return conduct === "indirect-chase" ? `${rule} ${t.indirect}` : rule;
}

/** Who checked or chased what, as a clause. */
export function describeOffence(kind: Conduct["kind"], { attackers, victim }: Offence): string {
  const [target, ...sources] = [victim, ...attackers].map((piece) =>
    t.placed(pieceName(piece), piece.square),
  );
  return kind === "idle" ? "" : t.offences[kind](sources.join(t.and), target);
}
