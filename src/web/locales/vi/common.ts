import type { Catalogue } from "../catalogue.ts";

export const common: Catalogue["common"] = {
  colors: { red: "Đỏ", black: "Đen" },
  pieces: {
    red: {
      general: "Tướng đỏ",
      advisor: "Sĩ đỏ",
      elephant: "Tượng đỏ",
      horse: "Mã đỏ",
      chariot: "Xe đỏ",
      cannon: "Pháo đỏ",
      pawn: "Tốt đỏ",
    },
    black: {
      general: "Tướng đen",
      advisor: "Sĩ đen",
      elephant: "Tượng đen",
      horse: "Mã đen",
      chariot: "Xe đen",
      cannon: "Pháo đen",
      pawn: "Tốt đen",
    },
  },
  cancel: "Hủy",
  close: "Đóng",
  loading: "Đang tải…",
  flip: "Xoay bàn cờ",
  undo: "Hoàn tác",
  redo: "Làm lại",
  first: "Nước đầu",
  previous: "Nước trước",
  next: "Nước sau",
  last: "Nước cuối",
};
