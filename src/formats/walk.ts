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

/** Visits a tree in the order of PGN, a move and then its variations, without recursion. */
export function walk<Node extends Branching<Node>>(moves: readonly Node[], visitor: Visitor<Node>): void {
  const stack = [{ line: moves, index: 0, ply: 0, nextVariation: -1 }];
  while (stack.length > 0) {
    const frame = stack[stack.length - 1];
    if (frame.index === frame.line.length) {
      stack.pop();
      if (stack.length > 0) visitor.close?.(frame.line.length);
      continue;
    }
    const node = frame.line[frame.index];
    if (frame.nextVariation < 0) visitor.move(node, frame.ply);
    const variation = node.variations?.[++frame.nextVariation];
    if (!variation) {
      visitor.played?.(node);
      frame.index++;
      frame.ply++;
      frame.nextVariation = -1;
    } else if (variation.length > 0) {
      visitor.open?.();
      stack.push({ line: variation, index: 0, ply: frame.ply, nextVariation: -1 });
    }
  }
}

/** A move's number, given the plies before it counted from Red's first move: "3." or, for Black, "3...". */
export function moveLabel(ply: number): string {
  return `${(ply >> 1) + 1}${ply & 1 ? "..." : "."}`;
}
