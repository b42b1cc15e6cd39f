// What a board shows, as SVG path data in named layers. The app and the saved pictures colour the same layers.
import { attacks, type Cell, type Constraints, sameCell } from "./board.ts";
import type { SearchStep } from "./search.ts";

/** The side of a square, in SVG units. */
export const SQUARE = 100;
/** On larger boards a crown would be a smudge, so a queen fills her square. */
const MAX_CROWNED_SIZE = 100;

export interface Scene extends Constraints {
  readonly size: number;
  readonly queens: readonly Cell[];
  /** The latest step of a search. With one, the squares under attack are shaded. */
  readonly step?: Pick<SearchStep, "kind" | "cell" | "attackers">;
}

/** From the bottom up. */
export const LAYERS = [
  "light",
  "dark",
  "attacked",
  "dots",
  "good",
  "bad",
  "retreat",
  "blocked",
  "rays",
  "ghost",
  "queens",
  "placed",
  "attackers",
] as const;
export type Layer = (typeof LAYERS)[number];

const CROWN_TIPS = [
  [16, 34],
  [32, 23],
  [50, 18],
  [68, 23],
  [84, 34],
];

function crown([row, column]: Cell): string {
  const at = (x: number, y: number): string => `M${column * SQUARE + x} ${row * SQUARE + y}`;
  const body = `${at(25, 70)}l-9-34 17 13-1-24 12 20 6-25 6 25 12-20-1 24 17-13-9 34z`;
  const base = `${at(26, 74)}h48a5 5 0 0 1 0 10h-48a5 5 0 0 1 0-10z`;
  const pearls = CROWN_TIPS.map(([x, y]) => `${at(x - 5, y)}a5 5 0 0 1 10 0a5 5 0 0 1-10 0z`);
  return body + base + pearls.join("");
}

function box([row, column]: Cell, across = 1, down = 1): string {
  return `M${column * SQUARE} ${row * SQUARE}h${across * SQUARE}v${down * SQUARE}h${-across * SQUARE}z`;
}

function cross([row, column]: Cell): string {
  const outline = "l8-8 18 18 18-18 8 8-18 18 18 18-8 8-18-18-18 18-8-8 18-18z";
  return `M${column * SQUARE + 24} ${row * SQUARE + 32}${outline}`;
}

function dot([row, column]: Cell): string {
  return `M${column * SQUARE + 43} ${row * SQUARE + 50}a7 7 0 0 1 14 0a7 7 0 0 1-14 0z`;
}

/** A band from the middle of one square to the middle of another. */
function ray([row, column]: Cell, [toRow, toColumn]: Cell): string {
  const [dx, dy] = [(toColumn - column) * SQUARE, (toRow - row) * SQUARE];
  const [nx, ny] = [dy, -dx].map((part) => Math.round((4 * part) / Math.hypot(dx, dy)));
  const start = `M${(column + 0.5) * SQUARE + nx} ${(row + 0.5) * SQUARE + ny}`;
  return `${start}l${dx} ${dy} ${-2 * nx} ${-2 * ny} ${-dx} ${-dy}z`;
}

/** Every other row, and every other column wound the opposite way: where they cross, they cancel. */
function darkSquares(size: number): string {
  let path = "";
  for (let line = 1; line < size; line += 2) path += box([line, 0], size) + box([0, line + 1], -1, size);
  return path;
}

function attackedCells(size: number, queens: readonly Cell[]): Cell[] {
  const cells = Array.from({ length: size * size }, (_, i): Cell => [Math.floor(i / size), i % size]);
  return cells.filter((cell) => queens.some((queen) => attacks(queen, cell)));
}

export function sceneLayers({ size, queens, placed = [], blocked = [], step }: Scene): Record<Layer, string> {
  const squares = (cells: readonly Cell[]): string => cells.map((cell) => box(cell)).join("");
  const figures = size > MAX_CROWNED_SIZE ? squares : (cells: readonly Cell[]) => cells.map(crown).join("");
  const { kind, cell, attackers } = step ?? { kind: "done", cell: [0, 0], attackers: [] };
  const attacked = kind === "done" || kind === "solution" ? [] : attackedCells(size, queens);
  return {
    light: box([0, 0], size, size),
    dark: darkSquares(size),
    attacked: squares(attacked),
    dots: attacked
      .filter((other) => !queens.some((queen) => sameCell(queen, other)))
      .map(dot)
      .join(""),
    good: kind === "solution" ? squares(queens) : kind === "place" ? box(cell) : "",
    bad: kind === "dead-end" ? box([cell[0], 0], size) : kind === "reject" ? box(cell) : "",
    retreat: kind === "backtrack" ? box(cell) : "",
    blocked: blocked.map(cross).join(""),
    rays: attackers.map((attacker) => ray(attacker, cell)).join(""),
    ghost: kind === "reject" || kind === "backtrack" ? crown(cell) : "",
    queens: figures(queens.filter((queen) => !placed.some((own) => sameCell(own, queen)))),
    placed: figures(placed),
    attackers: figures(attackers),
  };
}
