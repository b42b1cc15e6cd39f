import type { Catalogue } from "../catalogue.ts";
import { figure } from "./grammar.ts";

// Sentences that follow another start with the space that their language needs.
export const lab: Catalogue["lab"] = {
  panel: "搜尋實驗室工具",
  tabs: { tree: "搜尋樹", switches: "開關", savings: "節省", position: "局面" },
  nextCutoff: "執行到下一次剪枝",
  toEnd: "執行到結束",
  scrubber: "搜尋進度",
  visited: (nodes, all) => `節點 ${figure(nodes)} / ${figure(all)}`,
  searching: "正在記錄搜尋…",
  search: "開始搜尋",
  tooLarge: (most) => `這次搜尋超過 ${figure(most)} 個節點，無法重播。請開啟 Alpha-Beta 剪枝或降低深度。`,

  root: "根節點",
  chooses: { red: (side) => `${side}取大`, black: (side) => `${side}取小` },
  states: { waiting: "·", open: "?", searched: "", cut: "剪掉" },
  progress: (searched, cut, all) => `共 ${all} 種著法，已搜尋 ${searched} 種，剪掉 ${cut} 種`,
  enter: "跳到試走這步棋時",
  leave: "跳到它的分值傳回時",

  starts: (depth) => `搜尋向前看 ${depth} 步。分值以紅方為準：紅方選最大的，黑方選最小的。請播放或單步前進。`,
  passStarts: (pass, passes) =>
    `第 ${pass} 輪（共 ${passes} 輪）向前看 ${pass} 步。分值以紅方為準：紅方選最大的，黑方選最小的。`,
  tries: (side, move) => `${side}試走${move}。`,
  reasons: {
    generated: "",
    history: "它曾在別處引起剪枝，所以排在前面。",
    capture: "吃子著法優先，先吃價值大的。",
    table: "置換表記得它是此處的最佳著法。",
    "best-line": "它是上一輪的最佳著法，所以最先試。",
  },
  evaluated: (value) => `深度已用完，局面評估為 ${value}。`,
  searched: (move, value) => `所有應著都已試過，最好的是${move}，於是把 ${value} 傳回上一層。`,
  lost: (side, value) => `${side}無棋可走，判負：${value}。`,
  drawn: "此處已成和棋：0.00。",
  newBest: (side) => `這是${side}目前最好的結果。`,
  noBetter: (side, move) => `對${side}來說，這不比${move}好。`,
  cutoff: (side, move, value, other, limit) =>
    `剪枝：${side}走${move}可得 ${value}。${other}在別處已確保 ${limit}，不會走到這裡。`,
  skipped: (count) => (count > 0 ? `跳過 ${count} 種著法。` : "已沒有著法可跳過。"),
  fromTable: (value, count) => `此局面曾由別的走法到達。置換表給出 ${value}，跳過 ${count} 種著法。`,
  passEnds: (move, value) => `本輪選出${move}，分值 ${value}。下一輪會先試它。`,
  ends: (move, value) => `搜尋結束：最佳著法是${move}，分值 ${value}。`,

  depth: "深度（單方一著為一步）",
  minimax: "純極小化極大",
  minimaxIdea: "搜尋每一種著法和應著，不用下面任何技術。",
  techniques: {
    alphaBeta: "Alpha-Beta 剪枝",
    capturesFirst: "吃子優先",
    history: "歷史啟發",
    table: "置換表",
    deepening: "疊代加深",
  },
  ideas: {
    alphaBeta: "找到一種反駁就夠了，其餘應著可以跳過。",
    capturesFirst: "越早試到好棋，能剪掉的就越多。",
    history: "先試曾經引起剪枝的著法。需要 Alpha-Beta 剪枝。",
    table: "記住搜過的局面，因為不同的次序會走到同一局面。",
    deepening: "先做淺層搜尋，下一輪先試它的最佳變化。",
  },
  ownSwitches: "你的開關",
  counting: "正在統計節點…",
  savingsHelp: (depth) =>
    `深度 ${depth} 走訪的節點數，對數刻度，斜紋是省下的部分。每一條增加一種技術，並與上一條比較；你的開關則與極小化極大比較。搜尋較淺時，某種技術可能得不償失。`,

  examples: { skirmish: "小規模交鋒", start: "開局局面", middlegame: "中炮對屏風馬", mate: "兩步殺" },
  ownPosition: "你自己的局面",
  use: "使用",
  badFen: (cause) => `無法使用此局面：${cause}`,
  useExample: "開啟範例",
  positionHelp: "搜尋停在根節點時，也可以在棋盤上走一步，從新的局面開始搜尋。",
  previousPosition: "上一個局面",
  edit: "擺棋",
  analyse: "分析",
};
