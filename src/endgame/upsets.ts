// A side with no attacker can still win, by stalemate: a general on e0 between two advisors cannot move,
// nor can they, while a horse on e1 is pinned by the other general. Such positions are so few that they
// are followed one by one, after the main analysis has left them as draws.
import { Board } from "../rules/board.ts";
import { flipPoint, GENERAL, kindOf, moveOf, RED } from "../rules/codes.ts";
import { IN_PALACE } from "../rules/geometry.ts";
import { hasLegalMove } from "../rules/moves.ts";
import { Lookahead } from "./lookahead.ts";
import type { Material } from "./material.ts";
import { routesOf } from "./routes.ts";
import type { FlatTable } from "./table.ts";
import { DRAW, valueFor } from "./values.ts";

function findStalemates({ layout, values }: FlatTable, board: Board): number[] {
  const found: number[] = [];
  let start = 0;
  for (const attackers of layout.attackers.points) {
    for (const guard of layout.strong.points) {
      // A step along its own file never exposes the general, so both must be barred.
      const barred = (point: number): boolean =>
        IN_PALACE[point] === 0 || guard.includes(point) || attackers.includes(point);
      const end = start + layout.weak.count;
      if (barred(guard[GENERAL] + 16) && barred(guard[GENERAL] - 16)) {
        for (let entry = start; entry < end; entry++) {
          if (values[entry] === DRAW && layout.place(board, entry) && !hasLegalMove(board)) found.push(entry);
        }
      }
      start = end;
    }
  }
  return found;
}

/** Entries from which a quiet move might lead to this one. Some may be illegal or have their way blocked. */
function earlierEntries({ layout }: FlatTable, board: Board, entry: number): number[] {
  layout.place(board, entry);
  const side = board.side ^ 1;
  const turn = (point: number): number => (side === RED ? point : flipPoint(point));
  const entries: number[] = [];
  for (const point of board.points.slice(side << 4, (side + 1) << 4).filter(Boolean)) {
    for (const { from } of routesOf(kindOf(board.squares[point]))[turn(point)]) {
      if (board.squares[turn(from)] !== 0) continue;
      board.makeKnown(moveOf(point, turn(from)), false);
      const earlier = layout.locate(board, RED);
      entries.push(earlier, layout.mirrorOf(earlier));
      board.unmake();
    }
  }
  return entries;
}

/** Marks the weak side's wins. `suspects` are the entries with a capture that leads to one. */
export function settleUpsets(
  table: FlatTable,
  smaller: (material: Material) => FlatTable,
  suspects: readonly number[],
): void {
  const { layout, values } = table;
  const board = new Board();
  const open = new Set([...findStalemates(table, board), ...suspects]);
  const lookahead = new Lookahead(table, smaller);
  // The fastest go first, so that each distance is final when it is written.
  for (let length = 1; open.size > 0; length++) {
    for (const entry of [...open]) {
      const score = values[entry] === DRAW && layout.place(board, entry) ? lookahead.score(board) : 0;
      if (Math.abs(score) > length) continue;
      open.delete(entry);
      if (score === 0) continue;
      values[entry] = valueFor(score, entry < layout.half);
      for (const earlier of earlierEntries(table, board, entry)) open.add(earlier);
    }
  }
}
