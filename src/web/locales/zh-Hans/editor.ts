import type { Catalogue } from "../catalogue.ts";

export const editor: Catalogue["editor"] = {
  palette: "可摆放的棋子",
  movePieces: "移动棋子",
  erase: "移除棋子",
  help: "先选棋子，再点棋盘摆放。拖动可移动棋子，拖出棋盘即移除。",
  turn: "轮到哪方走",
  toMove: (side) => `${side}先走`,
  initial: "初始局面",
  clear: "清空",
  search: "在棋谱库中查找此局面",
  play: "对弈",
  toLab: "回实验室",
  analyse: "分析",
  unreadable: (cause) => `这不是有效的 FEN：${cause}`,
};
