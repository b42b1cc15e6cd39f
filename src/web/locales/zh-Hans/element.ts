import type { element as english } from "../en/element.ts";

export const element: typeof english = {
  board: "象棋棋盘",
  reachable: "可走",
  game: "棋局",
  toMove: (side) => `轮到${side}走`,
  right: "走对了，请继续。",
  wrong: "不是这步，再试一次。",
  solved: "解出来了！",
  hint: "提示",
  solution: "答案",
  again: "重来",
};
