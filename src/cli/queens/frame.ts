// One step of the search, as text for a terminal.
import { attacks, type Cell, type Constraints, sameCell } from "../../queens/board.ts";
import type { SearchStep } from "../../queens/search.ts";
import { formatSolution } from "../../queens/text.ts";

// From the 256-colour palette. Pairs are for light and dark squares.
const PLAIN = [230, 223];
const ATTACKED = [181, 174];
const STEP_BACKGROUNDS: Partial<Record<SearchStep["kind"], number>> = {
  place: 114,
  solution: 114,
  reject: 203,
  "dead-end": 210,
  backtrack: 220,
};
const INK = { queen: 16, placed: 19, attacker: 124, faint: 95 };

const figure = (count: number): string => count.toLocaleString("en");

export function caption({ kind, cell, queens, attackers, solutions }: SearchStep): string {
  switch (kind) {
    case "start":
      return "start";
    case "place":
      return `place ${cell}`;
    case "reject":
      return `reject ${cell}: attacked from ${attackers.join(" and ")}`;
    case "dead-end":
      return `dead end: nothing left to try in row ${cell[0]}`;
    case "backtrack":
      return `backtrack: take back ${cell}`;
    case "solution":
      return `solution ${solutions}: ${formatSolution(queens.map(([, column]) => column))}`;
    case "done":
      return `done: ${figure(solutions)} solution${solutions === 1 ? "" : "s"}`;
  }
}

export function counters({ placements, backtracks, solutions }: SearchStep): string {
  return `placements ${figure(placements)}  backtracks ${figure(backtracks)}  solutions ${figure(solutions)}`;
}

export interface BoardStyle {
  color: boolean;
  /** Characters to a square: 2 or 3. */
  width: number;
}

function square(
  cell: Cell,
  step: SearchStep,
  constraints: Constraints,
  { color, width }: BoardStyle,
): string {
  const among = (cells: readonly Cell[] = []): boolean => cells.some((other) => sameCell(other, cell));
  const { kind } = step;
  const queen = among(step.queens);
  const attacked = !queen && kind !== "solution" && step.queens.some((other) => attacks(other, cell));
  const current =
    kind === "solution" ? queen : kind === "dead-end" ? cell[0] === step.cell[0] : sameCell(cell, step.cell);
  // The symbols tell the whole story without colour too.
  let [symbol, ink] = [attacked ? "x" : color ? " " : ".", INK.faint];
  if (among(constraints.blocked)) symbol = "#";
  if (current && kind === "reject") [symbol, ink] = ["?", INK.queen];
  if (current && kind === "backtrack") [symbol, ink] = ["q", INK.queen];
  if (queen) [symbol, ink] = ["Q", among(constraints.placed) ? INK.placed : INK.queen];
  if (among(step.attackers)) [symbol, ink] = [color ? "Q" : "!", INK.attacker];
  const text = ` ${symbol}`.padEnd(width);
  if (!color) return text;
  const shade = (attacked ? ATTACKED : PLAIN)[(cell[0] + cell[1]) % 2];
  const background = (current && STEP_BACKGROUNDS[kind]) || shade;
  return `\x1b[${ink === INK.faint ? "" : "1;"}38;5;${ink};48;5;${background}m${text}\x1b[0m`;
}

/** A line of column numbers, then the rows. */
export function boardLines(
  size: number,
  step: SearchStep,
  constraints: Constraints,
  style: BoardStyle,
): string[] {
  const indices = [...Array(size).keys()];
  const label = (index: number): string => String(index).padStart(2);
  const header = indices.map((column) => label(style.width > 2 ? column : column % 10).padEnd(style.width));
  const rows = indices.map((row) => indices.map((column) => square([row, column], step, constraints, style)));
  return [`   ${header.join("")}`, ...rows.map((squares, row) => `${label(row)} ${squares.join("")}`)];
}
