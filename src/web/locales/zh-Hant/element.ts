import type { element as english } from "../en/element.ts";

export const element: typeof english = {
  board: "象棋棋盤",
  reachable: "可走",
  game: "棋局",
  toMove: (side) => `輪到${side}走`,
  right: "走對了，請繼續。",
  wrong: "不是這步，再試一次。",
  solved: "解出來了！",
  hint: "提示",
  solution: "答案",
  again: "重來",
};
