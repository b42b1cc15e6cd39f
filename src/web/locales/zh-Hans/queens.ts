import type { Cell } from "../../../queens/board.ts";
import type { Catalogue } from "../catalogue.ts";
import { figure } from "./grammar.ts";

const at = ([row, column]: Cell): string => `(${row},\u00a0${column})`;

export const queens: Catalogue["queens"] = {
  board: (queens) => `棋盘，有 ${figure(queens)} 个皇后`,
  cursor: ([row, column], content) => `第 ${row} 行第 ${column} 列：${content}`,
  contents: { queen: "皇后", blocked: "已封锁", empty: "空" },
  size: "棋盘大小 N",
  smaller: "缩小棋盘",
  larger: "增大棋盘",
  badSize: (most) => `N 必须是 1 到 ${figure(most)} 之间的整数。`,
  badSquares: (name) => `链接的“${name}”中有些格子不在棋盘上，已略去。`,
  counters: { placements: "放置次数", backtracks: "回溯次数", solutions: "解" },
  nextSolution: "运行到下一个解",
  panel: "皇后工具",
  tabs: { solutions: "解", hand: "手动摆放", count: "计数" },

  start: (size) => `放置 ${size} 个皇后，使任意两个都不同行、不同列、不同斜线。点击播放，观看搜索过程。`,
  place: (cell) => `${at(cell)} 安全，放下一个皇后。`,
  attacked: (cell, by) => `${at(cell)} 受到 ${by.map(at).join("、")} 上皇后的攻击。`,
  deadEnd: (row) => `走不通：第 ${row} 行已没有可试的格子。`,
  backtrack: (cell) => `回溯：撤回 ${at(cell)} 上的皇后。`,
  solution: (number) => `第 ${figure(number)} 个解：每一行都有皇后。`,
  done: (count) => `搜索结束，共找到 ${figure(count)} 个解。`,
  listed: (number, images) => `第 ${figure(number)} 个解。经旋转和翻转，共可得到 ${images} 个解。`,

  jump: "解的序号",
  go: "显示",
  findAll: "找出全部",
  unique: "排除对称的解",
  badNumber: "请输入解的序号，从 1 开始。",
  noSuchSolution: (number) => `没有第 ${figure(number)} 个解：列表没有这么长。`,
  foundSoFar: (count) => `已找到 ${figure(count)} 个`,
  foundAll: (count) => `共 ${figure(count)} 个`,
  foundMost: (count) => `前 ${figure(count)} 个`,
  noneYet: "搜索找到的解会列在这里。",
  none: "此棋盘无解。",

  tool: "点击的作用",
  tools: { placed: "放置皇后", blocked: "封锁格子" },
  handHelp: "点击格子进行设置，再点一次清除。搜索和列表都会遵守你的设置。封锁的格子不能阻挡攻击。",
  complete: "补全棋盘",
  completing: "正在求解…",
  completed: "这是补全棋盘的一种方法。",
  impossible: "此棋盘无法补全。",
  solvedByHand: "成功：你摆的皇后互不攻击。",
  clear: "清除",

  count: "计数",
  counting: "正在计数…",
  countProgress: (total, left) => `已数到 ${figure(total)}，约剩 ${left}`,
  counted: (size, unique, time) => `N=${size} 的${unique ? "独立解" : "解"}的个数，用时 ${time}。`,
  countHelp: "用全部处理器核心统计空棋盘的解，但不列出。每多一行，用时约为原来的七倍。",
  tooLargeToCount: (most) => `计数最大到 N=${most}，这是迄今有人数完的最大棋盘。`,

  constructed: (most) => `N 超过 ${most} 时，搜索太久，不便观看。这个解按公式构造，皇后以马步排成阶梯。`,
  overview: "这是棋盘的缩略图：每个点代表许多皇后。",
  columns: "每一行皇后所在的列，从 0 起",

  save: "保存",
  saving: "正在生成文件…",
  saveBoard: (format) => `棋盘存为 ${format}`,
  saveFilm: "搜索过程存为 GIF",
  saveList: (count) => `列表存为文本（${figure(count)}）`,
  saveSolution: "解存为文本",
  filmCut: "GIF 在找到第一个解之前已达到长度上限。",
};
