import type { Catalogue } from "../catalogue.ts";

export const setup: Catalogue["setup"] = {
  missing: (piece) => `缺少${piece}。`,
  tooMany: (piece, count, most) => `${piece}有 ${count} 個，最多只能有 ${most} 個。`,
  impossible: (piece, square) => `${piece}不可能走到 ${square}。`,
  generalsFace: "將帥不能照面。",
  inCheck: (checked, mover) => `${checked}正被將軍，卻輪到${mover}走。`,
};
