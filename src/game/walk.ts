import type { Setup } from "../rules/types.ts";

/** A move of a record or of a draft. */
interface Branching<Node> {
  variations?: Node[][] | undefined;
}

export interface Visitor<Node> {
  /** `ply` counts the moves before this one. */
  move(node: Node, ply: number): void;
  open?(): void;
  /** Follows a variation of `length` moves. */
  close?(length: number): void;
  /** Follows a move's variations, and precedes the next move of its line. */
  played?(node: Node): void;
}

/** The one walk, without recursion, since a game may be deeper than the stack. `visit` returns what lies below. */
export function depthFirst<Item>(roots: readonly Item[], visit: (item: Item) => readonly Item[]): void {
  const pending = roots.toReversed();
  while (pending.length > 0) {
    const below = visit(pending.pop() as Item);
    for (let i = below.length - 1; i >= 0; i--) pending.push(below[i]);
  }
}

/** Visits a tree in the order of PGN: a move, and then its variations. */
export function walk<Node extends Branching<Node>>(moves: readonly Node[], visitor: Visitor<Node>): void {
  depthFirst([{ line: moves, from: 0, ply: 0, nested: false }], ({ line, from, ply, nested }) => {
    if (from > 0) visitor.played?.(line[from - 1]);
    else if (line.length === 0) return [];
    else if (nested) visitor.open?.();
    for (let i = from; i < line.length; i++) {
      visitor.move(line[i], ply + i);
      const others = line[i].variations?.map((line) => ({ line, from: 0, ply: ply + i, nested: true }));
      if (others) return [...others, { line, from: i + 1, ply, nested }];
      visitor.played?.(line[i]);
    }
    if (nested) visitor.close?.(line.length);
    return [];
  });
}

/** The plies before a setup's first move, counted from Red's move 1. */
export function firstPly({ moveNumber = 1, turn }: Pick<Setup, "moveNumber" | "turn">): number {
  return 2 * (moveNumber - 1) + (turn === "red" ? 0 : 1);
}

/** A move's number, given the plies before it counted from Red's first move: "3." or, for Black, "3...". */
export function moveLabel(ply: number): string {
  return `${(ply >> 1) + 1}${ply & 1 ? "..." : "."}`;
}
