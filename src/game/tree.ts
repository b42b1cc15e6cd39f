import type { Move } from "../rules/types.ts";
import type { RecordedMove } from "./record.ts";

/** A position in a game's tree, and the move that led to it. Only its `Game` changes it. */
export interface GameNode {
  /** Unique within the game, and never used again: a key for lists. */
  readonly id: number;
  /** Empty at the root. */
  readonly move: Move;
  /** Moves from the root. */
  readonly ply: number;
  readonly parent: GameNode | undefined;
  /** The first continues the line; the others are variations. */
  readonly children: readonly GameNode[];
  /** Empty if there is none. The root's is the comment on the game. */
  readonly comment: string;
}

export interface EditableNode extends GameNode {
  readonly parent: EditableNode | undefined;
  children: EditableNode[];
  comment: string;
}

/** The nodes from the root's child down to `node`. */
export function nodesTo(node: GameNode): GameNode[] {
  const nodes: GameNode[] = [];
  for (let at = node; at.parent; at = at.parent) nodes.push(at);
  return nodes.reverse();
}

/** The last node of the line that continues from `node`. */
export function endOfLine(node: GameNode): GameNode {
  let at = node;
  while (at.children.length > 0) at = at.children[0];
  return at;
}

/** Whether `node` is `ancestor` or lies below it. */
export function isWithin(node: GameNode, ancestor: GameNode): boolean {
  let at = node;
  while (at.parent && at.ply > ancestor.ply) at = at.parent;
  return at === ancestor;
}

/** Hangs recorded moves and all their variations below `root`, with `create` making each node. */
export function growTree(
  root: EditableNode,
  moves: readonly RecordedMove[],
  create: (parent: EditableNode, move: Move) => EditableNode,
): void {
  const pending = [{ parent: root, line: moves, index: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { parent, line, index } = next;
    if (index >= line.length) continue;
    const { move, comment = "", variations = [] } = line[index];
    const node = create(parent, move);
    node.comment = comment;
    parent.children.push(node);
    for (const variation of variations.toReversed()) pending.push({ parent, line: variation, index: 0 });
    pending.push({ parent: node, line, index: index + 1 });
  }
}

/** The moves below `root`, as plain data. */
export function recordTree(root: GameNode): RecordedMove[] {
  const mainLine: RecordedMove[] = [];
  const pending = [{ first: root.children.at(0), line: mainLine }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    for (let node = next.first; node; node = node.children.at(0)) {
      const entry: RecordedMove = { move: node.move };
      if (node.comment) entry.comment = node.comment;
      const siblings = node.parent?.children ?? [];
      if (siblings.length > 1 && siblings[0] === node) {
        entry.variations = siblings.slice(1).map((first) => {
          const line: RecordedMove[] = [];
          pending.push({ first, line });
          return line;
        });
      }
      next.line.push(entry);
    }
  }
  return mainLine;
}
