import type { SetupProblem } from "../../rules/setup.ts";
import { opposite } from "../../rules/types.ts";
import { common, pieceName } from "./common.ts";
import { defineMessages } from "./locale.ts";

const t = defineMessages(
  {
    missing: (piece: string): string => `The ${piece} is missing.`,
    tooMany: (piece: string, count: number, most: number): string =>
      `There are ${count} ${piece}s, and a side has only ${most}.`,
    impossible: (piece: string, square: string): string => `A ${piece} can never stand on ${square}.`,
    generalsFace: "The generals face each other on an open file.",
    inCheck: (checked: string, mover: string): string => `${checked} is in check, but it is ${mover}'s turn.`,
  },
  {
    missing: (piece) => `缺少${piece}。`,
    tooMany: (piece, count, most) => `${piece}有 ${count} 个，最多只能有 ${most} 个。`,
    impossible: (piece, square) => `${piece}不可能走到 ${square}。`,
    generalsFace: "将帅不能照面。",
    inCheck: (checked, mover) => `${checked}正被将军，却轮到${mover}走。`,
  },
  {
    missing: (piece) => `缺少${piece}。`,
    tooMany: (piece, count, most) => `${piece}有 ${count} 個，最多只能有 ${most} 個。`,
    impossible: (piece, square) => `${piece}不可能走到 ${square}。`,
    generalsFace: "將帥不能照面。",
    inCheck: (checked, mover) => `${checked}正被將軍，卻輪到${mover}走。`,
  },
);

/** What keeps a setup from being played, as a sentence. */
export function describeSetupProblem({
  code,
  color = "red",
  role = "general",
  squares,
  message,
}: SetupProblem): string {
  const piece = pieceName({ color, role });
  if (code === "setup.missing-general") return t.missing(piece);
  if (code === "setup.too-many")
    return t.tooMany(piece, squares.length, role === "general" ? 1 : role === "pawn" ? 5 : 2);
  if (code === "setup.impossible-point") return t.impossible(piece, squares[0]);
  if (code === "setup.generals-face") return t.generalsFace;
  if (code === "setup.opponent-in-check")
    return t.inCheck(common.colors[color], common.colors[opposite(color)]);
  return message;
}
