import type { Cell } from "../../../queens/board.ts";
import type { Catalogue } from "../catalogue.ts";
import { figure } from "./grammar.ts";

const at = ([row, column]: Cell): string => `(${row},\u00a0${column})`;

export const queens: Catalogue["queens"] = {
  board: (queens) => `棋盤，有 ${figure(queens)} 個皇后`,
  cursor: ([row, column], content) => `第 ${row} 列第 ${column} 欄：${content}`,
  contents: { queen: "皇后", blocked: "已封鎖", empty: "空" },
  size: "棋盤大小 N",
  smaller: "縮小棋盤",
  larger: "加大棋盤",
  badSize: (most) => `N 必須是 1 到 ${figure(most)} 之間的整數。`,
  badSquares: (name) => `連結的「${name}」中有些格子不在棋盤上，已略去。`,
  counters: { placements: "放置次數", backtracks: "回溯次數", solutions: "解" },
  nextSolution: "執行到下一個解",
  panel: "皇后工具",
  tabs: { solutions: "解", hand: "手動擺放", count: "計數" },

  start: (size) => `放置 ${size} 個皇后，使任意兩個都不同列、不同欄、不同斜線。按播放，觀看搜尋過程。`,
  place: (cell) => `${at(cell)} 安全，放下一個皇后。`,
  attacked: (cell, by) => `${at(cell)} 受到 ${by.map(at).join("、")} 上皇后的攻擊。`,
  deadEnd: (row) => `走不通：第 ${row} 列已沒有可試的格子。`,
  backtrack: (cell) => `回溯：收回 ${at(cell)} 上的皇后。`,
  solution: (number) => `第 ${figure(number)} 個解：每一列都有皇后。`,
  done: (count) => `搜尋結束，共找到 ${figure(count)} 個解。`,
  listed: (number, images) => `第 ${figure(number)} 個解。經旋轉和翻轉，共可得到 ${images} 個解。`,

  jump: "解的序號",
  go: "顯示",
  findAll: "找出全部",
  unique: "排除對稱的解",
  badNumber: "請輸入解的序號，從 1 開始。",
  noSuchSolution: (number) => `沒有第 ${figure(number)} 個解：清單沒有這麼長。`,
  foundSoFar: (count) => `已找到 ${figure(count)} 個`,
  foundAll: (count) => `共 ${figure(count)} 個`,
  foundMost: (count) => `前 ${figure(count)} 個`,
  noneYet: "搜尋找到的解會列在這裡。",
  none: "此棋盤無解。",

  tool: "點選的作用",
  tools: { placed: "放置皇后", blocked: "封鎖格子" },
  handHelp: "點選格子進行設定，再點一次清除。搜尋和清單都會遵守你的設定。封鎖的格子不能阻擋攻擊。",
  complete: "補全棋盤",
  completing: "正在求解…",
  completed: "這是補全棋盤的一種方法。",
  impossible: "此棋盤無法補全。",
  solvedByHand: "成功：你擺的皇后互不攻擊。",
  clear: "清除",

  count: "計數",
  counting: "正在計數…",
  countProgress: (total, left) => `已數到 ${figure(total)}，約剩 ${left}`,
  counted: (size, unique, time) => `N=${size} 的${unique ? "獨立解" : "解"}的個數，用時 ${time}。`,
  countHelp: "用全部處理器核心統計空棋盤的解，但不列出。每多一列，用時約為原來的七倍。",
  tooLargeToCount: (most) => `計數最大到 N=${most}，這是迄今有人數完的最大棋盤。`,

  constructed: (most) => `N 超過 ${most} 時，搜尋太久，不便觀看。這個解按公式構造，皇后以馬步排成階梯。`,
  overview: "這是棋盤的縮圖：每個點代表許多皇后。",
  columns: "每一列皇后所在的欄，從 0 起",

  save: "儲存",
  saving: "正在產生檔案…",
  saveBoard: (format) => `棋盤存為 ${format}`,
  saveFilm: "搜尋過程存為 GIF",
  saveList: (count) => `清單存為文字（${figure(count)}）`,
  saveSolution: "解存為文字",
  filmCut: "GIF 在找到第一個解之前已達到長度上限。",
};
