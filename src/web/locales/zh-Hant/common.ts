import type { Catalogue } from "../catalogue.ts";

/** Words that many screens use. */
export const common: Catalogue["common"] = {
  colors: { red: "紅方", black: "黑方" },
  pieces: {
    red: {
      general: "紅帥",
      advisor: "紅仕",
      elephant: "紅相",
      horse: "紅馬",
      chariot: "紅車",
      cannon: "紅炮",
      pawn: "紅兵",
    },
    black: {
      general: "黑將",
      advisor: "黑士",
      elephant: "黑象",
      horse: "黑馬",
      chariot: "黑車",
      cannon: "黑炮",
      pawn: "黑卒",
    },
  },
  cancel: "取消",
  close: "關閉",
  loading: "載入中…",
  flip: "翻轉棋盤",
  undo: "復原",
  redo: "重做",
  first: "回到開局",
  previous: "上一步",
  next: "下一步",
  last: "最後一步",
};
