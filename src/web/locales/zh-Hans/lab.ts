import type { Catalogue } from "../catalogue.ts";
import { figure } from "./grammar.ts";

// Sentences that follow another start with the space that their language needs.
export const lab: Catalogue["lab"] = {
  panel: "搜索实验室工具",
  tabs: { tree: "搜索树", switches: "开关", savings: "节省", position: "局面" },
  nextCutoff: "运行到下一次剪枝",
  toEnd: "运行到结束",
  scrubber: "搜索进度",
  visited: (nodes, all) => `节点 ${figure(nodes)} / ${figure(all)}`,
  searching: "正在记录搜索…",
  search: "开始搜索",
  tooLarge: (most) => `这次搜索超过 ${figure(most)} 个节点，无法回放。请打开 Alpha-Beta 剪枝或降低深度。`,

  root: "根节点",
  chooses: { red: (side) => `${side}取大`, black: (side) => `${side}取小` },
  states: { waiting: "·", open: "?", searched: "", cut: "剪掉" },
  progress: (searched, cut, all) => `共 ${all} 种着法，已搜索 ${searched} 种，剪掉 ${cut} 种`,
  enter: "跳到试走这步棋时",
  leave: "跳到它的分值返回时",

  starts: (depth) => `搜索向前看 ${depth} 步。分值以红方为准：红方选最大的，黑方选最小的。请播放或单步前进。`,
  passStarts: (pass, passes) =>
    `第 ${pass} 轮（共 ${passes} 轮）向前看 ${pass} 步。分值以红方为准：红方选最大的，黑方选最小的。`,
  tries: (side, move) => `${side}试走${move}。`,
  reasons: {
    generated: "",
    history: "它曾在别处引起剪枝，所以排在前面。",
    capture: "吃子着法优先，先吃价值大的。",
    table: "置换表记得它是此处的最佳着法。",
    "best-line": "它是上一轮的最佳着法，所以最先试。",
  },
  evaluated: (value) => `深度已用完，局面评估为 ${value}。`,
  searched: (move, value) => `所有应着都已试过，最好的是${move}，于是把 ${value} 传回上一层。`,
  lost: (side, value) => `${side}无棋可走，判负：${value}。`,
  drawn: "此处已成和棋：0.00。",
  newBest: (side) => `这是${side}目前最好的结果。`,
  noBetter: (side, move) => `对${side}来说，这不比${move}好。`,
  cutoff: (side, move, value, other, limit) =>
    `剪枝：${side}走${move}可得 ${value}。${other}在别处已确保 ${limit}，不会走到这里。`,
  skipped: (count) => (count > 0 ? `跳过 ${count} 种着法。` : "已没有着法可跳过。"),
  fromTable: (value, count) => `此局面曾由别的走法到达。置换表给出 ${value}，跳过 ${count} 种着法。`,
  passEnds: (move, value) => `本轮选出${move}，分值 ${value}。下一轮会先试它。`,
  ends: (move, value) => `搜索结束：最佳着法是${move}，分值 ${value}。`,

  depth: "深度（单方一着为一步）",
  minimax: "纯极小化极大",
  minimaxIdea: "搜索每一种着法和应着，不用下面任何技术。",
  techniques: {
    alphaBeta: "Alpha-Beta 剪枝",
    capturesFirst: "吃子优先",
    history: "历史启发",
    table: "置换表",
    deepening: "迭代加深",
  },
  ideas: {
    alphaBeta: "找到一种反驳就够了，其余应着可以跳过。",
    capturesFirst: "越早试到好棋，能剪掉的就越多。",
    history: "先试曾经引起剪枝的着法。需要 Alpha-Beta 剪枝。",
    table: "记住搜过的局面，因为不同的次序会走到同一局面。",
    deepening: "先做浅层搜索，下一轮先试它的最佳变化。",
  },
  ownSwitches: "你的开关",
  counting: "正在统计节点…",
  savingsHelp: (depth) =>
    `深度 ${depth} 访问的节点数，对数刻度，斜纹是省下的部分。每一条增加一种技术，并与上一条比较；你的开关则与极小化极大比较。搜索较浅时，某种技术可能得不偿失。`,

  examples: { skirmish: "小规模交锋", start: "开局局面", middlegame: "中炮对屏风马", mate: "两步杀" },
  ownPosition: "你自己的局面",
  use: "使用",
  badFen: (cause) => `无法使用此局面：${cause}`,
  useExample: "打开示例",
  positionHelp: "搜索停在根节点时，也可以在棋盘上走一步，从新的局面开始搜索。",
  previousPosition: "上一个局面",
  edit: "摆棋",
  analyse: "分析",
};
