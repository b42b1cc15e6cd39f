import type { Board } from "../rules/board.ts";
import { encodeMove } from "../rules/codes.ts";
import type { Move } from "../rules/types.ts";
import type { RecordedMove } from "./record.ts";
import { depthFirst } from "./walk.ts";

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
  depthFirst([{ parent: root, line: moves, index: 0 }], ({ parent, line, index }) => {
    if (index >= line.length) return [];
    const { move, comment = "", variations = [] } = line[index];
    const node = create(parent, move);
    node.comment = comment;
    parent.children.push(node);
    return [
      { parent: node, line, index: index + 1 },
      ...variations.map((line) => ({ parent, line, index: 0 })),
    ];
  });
}

/** The moves that replace `node`, if it continues its line. */
export function alternatives(node: GameNode): readonly GameNode[] {
  return node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
}

/** The moves below `root`, as plain data. */
export function recordTree(root: GameNode): RecordedMove[] {
  const mainLine: RecordedMove[] = [];
  depthFirst([{ node: root.children.at(0), line: mainLine }], ({ node, line }) => {
    if (!node) return [];
    const entry: RecordedMove = { move: node.move };
    if (node.comment) entry.comment = node.comment;
    const others = alternatives(node).map((node) => ({ node, line: [] }));
    if (others.length > 0) entry.variations = others.map(({ line }) => line);
    line.push(entry);
    return [{ node: node.children.at(0), line }, ...others];
  });
  return mainLine;
}

/** Takes a board from one node to another of the same tree, at the cost of their distance alone. */
export function travel(board: Board, from: GameNode, to: GameNode): void {
  const descent: GameNode[] = [];
  for (let here: GameNode | undefined = from, there: GameNode | undefined = to; here !== there; ) {
    if (!here || !there) throw new RangeError("the node belongs to another game");
    if (here.ply >= there.ply) {
      here = here.parent;
    } else {
      descent.push(there);
      there = there.parent;
    }
  }
  for (let ply = from.ply; ply > to.ply - descent.length; ply--) board.unmake();
  for (const node of descent.reverse()) board.make(encodeMove(node.move));
}
