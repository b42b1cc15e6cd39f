import type { Catalogue } from "../catalogue.ts";

export const setup: Catalogue["setup"] = {
  missing: (piece) => `Thiếu ${piece}.`,
  tooMany: (piece, count, most) => `Có ${count} ${piece}, trong khi mỗi bên chỉ có ${most}.`,
  impossible: (piece, square) => `${piece} không bao giờ đứng được ở ${square}.`,
  generalsFace: "Hai Tướng đối mặt trên một lộ trống.",
  inCheck: (checked, mover) => `${checked} đang bị chiếu, nhưng lại đến lượt ${mover}.`,
};
