import type { Cell } from "../../../queens/board.ts";
import { figure } from "./grammar.ts";

const at = ([row, column]: Cell): string => `(${row},\u00a0${column})`;
const plural = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
const andList = new Intl.ListFormat("en-GB");

export const queens = {
  board: (queens: number) => `Board with ${plural(queens, "queen")}`,
  cursor: ([row, column]: Cell, content: string) => `Row ${row}, column ${column}: ${content}`,
  contents: { queen: "queen", blocked: "blocked", empty: "empty" },
  size: "Board size, N",
  smaller: "Smaller board",
  larger: "Larger board",
  badSize: (most: number) => `N must be a whole number from 1 to ${figure(most)}.`,
  badSquares: (name: string) =>
    `Some squares in the link's “${name}” are not on this board and were left out.`,
  counters: { placements: "Placements", backtracks: "Backtracks", solutions: "Solutions" },
  nextSolution: "Run to the next solution",
  panel: "Queens tools",
  tabs: { solutions: "Solutions", hand: "By hand", count: "Count" },

  start: (size: number) =>
    `Place ${plural(size, "queen")} so that no two share a row, column or diagonal. Play to watch the search.`,
  place: (cell: Cell) => `${at(cell)} is safe: place a queen there.`,
  attacked: (cell: Cell, by: readonly Cell[]) =>
    `${at(cell)} is attacked by the queen${by.length > 1 ? "s" : ""} on ${andList.format(by.map(at))}.`,
  deadEnd: (row: number) => `Dead end: row ${row} has no square left to try.`,
  backtrack: (cell: Cell) => `Backtrack: take back the queen on ${at(cell)}.`,
  solution: (number: number) => `Solution ${figure(number)}: every row has its queen.`,
  done: (count: number) => `The search is over. It found ${plural(count, "solution")}.`,
  listed: (number: number, images: number) =>
    `Solution ${figure(number)}. Turned and reflected, it gives ${plural(images, "solution")} in all.`,

  jump: "Solution number",
  go: "Show",
  findAll: "Find all",
  unique: "Distinct under symmetry",
  badNumber: "Type the number of a solution, from 1.",
  noSuchSolution: (number: number) => `There is no solution ${figure(number)}: the list is shorter.`,
  foundSoFar: (count: number) => `${figure(count)} so far`,
  foundAll: (count: number) => `${figure(count)} in all`,
  foundMost: (count: number) => `The first ${figure(count)}`,
  noneYet: "Solutions gather here as the search finds them.",
  none: "This board has no solution.",

  tool: "What a click does",
  tools: { placed: "Place a queen", blocked: "Block a square" },
  handHelp:
    "Click a square to set it, and again to clear it. The search and the list keep to what you set. A blocked square does not stop an attack.",
  complete: "Complete the board",
  completing: "Looking for a solution…",
  completed: "Here is one way to complete the board.",
  impossible: "This board cannot be completed.",
  solvedByHand: "Solved: no two of your queens attack each other.",
  clear: "Clear",

  count: "Count",
  counting: "Counting…",
  countProgress: (total: bigint, left: string) => `${figure(total)} so far, about ${left} left`,
  counted: (size: number, unique: boolean, time: string) =>
    `The number of ${unique ? "distinct " : ""}solutions for N=${size}, counted in ${time}.`,
  countHelp:
    "Counts the solutions of the empty board on all cores, without listing them. Each extra row takes about seven times as long.",
  tooLargeToCount: (most: number) =>
    `Counting stops at N=${most}, the largest board that anyone has counted.`,

  constructed: (most: number) =>
    `Beyond N=${most} a search takes too long to watch. This solution is built by formula, from staircases of knight's moves.`,
  overview: "The board is seen from afar: each dot stands for many queens.",
  columns: "The column of each row's queen, from 0",

  save: "Save",
  saving: "Preparing the file…",
  saveBoard: (format: string) => `Board as ${format}`,
  saveFilm: "Search as GIF",
  saveList: (count: number) => `List as text (${figure(count)})`,
  saveSolution: "Solution as text",
  filmCut: "The GIF reached its length limit before the first solution.",
};
