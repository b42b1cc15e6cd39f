import type { Catalogue } from "../catalogue.ts";

export const board: Catalogue["board"] = {
  board: "象棋棋盤。用方向鍵選點，按 Enter 鍵提子、落子。",
  point: (file, rank, side) => `${side}${file}路第${rank}線`,
  reachable: "可走",
  spokenMove: (piece, _from, _to, name) => `${piece[0]}方${name}`,
  takes: (piece) => `吃${piece}`,
  check: "將軍",
  stillInCheck: "正被將軍，這步棋不能解將。",
  illegal: {
    "not-a-move": "須從一點走到另一點。",
    "no-piece": "該點沒有棋子。",
    "wrong-side": "現在輪到對方走棋。",
    "own-piece": "該點已有己方棋子。",
    "wrong-shape": "這個棋子不能這樣走。",
    "horse-leg": "蹩馬腿，馬不能走。",
    "elephant-eye": "塞象眼，相（象）不能走。",
    river: "相（象）不能過河。",
    palace: "帥（將）和仕（士）不能走出九宮。",
    "pawn-sideways": "兵（卒）過河後才能橫走。",
    blocked: "中間有棋子擋路。",
    "cannon-screen": "炮吃子必須恰好隔一個棋子。",
    "generals-face": "將帥不能照面。",
    "general-in-check": "不能送將：走後己方會被將軍。",
  },
};
