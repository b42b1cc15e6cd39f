import type { element as english } from "../en/element.ts";

export const element: typeof english = {
  board: "Bàn cờ tướng",
  reachable: "đi được",
  game: "Ván cờ",
  toMove: (side) => `${side} đi`,
  right: "Đúng. Đi tiếp.",
  wrong: "Chưa đúng. Hãy thử lại.",
  solved: "Đã giải xong!",
  hint: "Gợi ý",
  solution: "Lời giải",
  again: "Giải lại",
};
