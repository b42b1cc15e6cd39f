import type { Catalogue } from "../catalogue.ts";

export const editor: Catalogue["editor"] = {
  palette: "可擺放的棋子",
  movePieces: "移動棋子",
  erase: "移除棋子",
  help: "先選棋子，再點棋盤擺放。拖曳可移動棋子，拖出棋盤即移除。",
  turn: "輪到哪方走",
  toMove: (side) => `${side}先走`,
  initial: "初始局面",
  clear: "清空",
  search: "在棋譜庫中尋找此局面",
  play: "對弈",
  toLab: "回實驗室",
  analyse: "分析",
  unreadable: (cause) => `這不是有效的 FEN：${cause}`,
};
