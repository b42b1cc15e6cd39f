import type { Piece } from "../../rules/types.ts";
import { defineMessages } from "./locale.ts";

/** Words that many screens use. */
export const common = defineMessages(
  {
    colors: { red: "Red", black: "Black" },
    pieces: {
      red: {
        general: "red general",
        advisor: "red advisor",
        elephant: "red elephant",
        horse: "red horse",
        chariot: "red chariot",
        cannon: "red cannon",
        pawn: "red pawn",
      },
      black: {
        general: "black general",
        advisor: "black advisor",
        elephant: "black elephant",
        horse: "black horse",
        chariot: "black chariot",
        cannon: "black cannon",
        pawn: "black pawn",
      },
    },
    cancel: "Cancel",
    close: "Close",
    loading: "Loading…",
    flip: "Flip the board",
    undo: "Undo",
    redo: "Redo",
    first: "First move",
    previous: "Previous move",
    next: "Next move",
    last: "Last move",
  },
  {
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
  },
  {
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
  },
);

export function pieceName({ color, role }: Piece): string {
  return common.pieces[color][role];
}
