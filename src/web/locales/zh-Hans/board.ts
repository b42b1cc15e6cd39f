import type { Catalogue } from "../catalogue.ts";

export const board: Catalogue["board"] = {
  board: "象棋棋盘。用方向键选点，按回车键提子、落子。",
  point: (file, rank, side) => `${side}${file}路第${rank}线`,
  reachable: "可走",
  spokenMove: (piece, _from, _to, name) => `${piece[0]}方${name}`,
  takes: (piece) => `吃${piece}`,
  check: "将军",
  stillInCheck: "正被将军，这步棋不能解将。",
  illegal: {
    "not-a-move": "须从一点走到另一点。",
    "no-piece": "该点没有棋子。",
    "wrong-side": "现在轮到对方走棋。",
    "own-piece": "该点已有己方棋子。",
    "wrong-shape": "这个棋子不能这样走。",
    "horse-leg": "蹩马腿，马不能走。",
    "elephant-eye": "塞象眼，相（象）不能走。",
    river: "相（象）不能过河。",
    palace: "帅（将）和仕（士）不能走出九宫。",
    "pawn-sideways": "兵（卒）过河后才能横走。",
    blocked: "中间有棋子挡路。",
    "cannon-screen": "炮吃子必须恰好隔一个棋子。",
    "generals-face": "将帅不能照面。",
    "general-in-check": "不能送将：走后己方会被将军。",
  },
};
