import type { Catalogue } from "../catalogue.ts";

export const setup: Catalogue["setup"] = {
  missing: (piece) => `缺少${piece}。`,
  tooMany: (piece, count, most) => `${piece}有 ${count} 个，最多只能有 ${most} 个。`,
  impossible: (piece, square) => `${piece}不可能走到 ${square}。`,
  generalsFace: "将帅不能照面。",
  inCheck: (checked, mover) => `${checked}正被将军，却轮到${mover}走。`,
};
