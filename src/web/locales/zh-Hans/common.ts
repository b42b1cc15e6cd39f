import type { Catalogue } from "../catalogue.ts";

/** Words that many screens use. */
export const common: Catalogue["common"] = {
  colors: { red: "红方", black: "黑方" },
  pieces: {
    red: {
      general: "红帅",
      advisor: "红仕",
      elephant: "红相",
      horse: "红马",
      chariot: "红车",
      cannon: "红炮",
      pawn: "红兵",
    },
    black: {
      general: "黑将",
      advisor: "黑士",
      elephant: "黑象",
      horse: "黑马",
      chariot: "黑车",
      cannon: "黑炮",
      pawn: "黑卒",
    },
  },
  cancel: "取消",
  close: "关闭",
  loading: "加载中…",
  flip: "翻转棋盘",
  undo: "撤销",
  redo: "重做",
  first: "回到开局",
  previous: "上一步",
  next: "下一步",
  last: "最后一步",
};
