import { checkChoice } from "../base/errors.ts";
import { Position } from "../rules/position.ts";
import type { Color, Square } from "../rules/types.ts";

export type Handicap = "horse" | "cannon" | "two-horses" | "nine-pieces" | "chariot";

/** The points that Red leaves empty. A single piece is by custom the left one. */
const REMOVED: Record<Handicap, readonly Square[]> = {
  horse: ["b0"],
  cannon: ["b2"],
  "two-horses": ["b0", "h0"],
  "nine-pieces": ["a3", "c3", "e3", "g3", "i3", "c0", "d0", "f0", "g0"],
  chariot: ["a0"],
};

/** 让单马, 让单炮, 让双马, 让九子 (all pawns, advisors and elephants) and 让单车. */
export const HANDICAPS = Object.keys(REMOVED) as readonly Handicap[];

/** The start of a game in which `giver` plays without some pieces. Red moves first. */
export function handicapStart(handicap: Handicap, giver: Color = "red"): Position {
  checkChoice("handicap", handicap, HANDICAPS);
  const pieces = Position.initial().pieces.filter(({ square }) => !REMOVED[handicap].includes(square));
  const position = Position.fromSetup({ pieces, turn: giver });
  return giver === "red" ? position : position.colorsSwapped().mirrored();
}
