// A game to look at. `Game` would bring its edits and the rule books, for which the element has no room.
import type { GameRecord } from "../../game/record.ts";
import { type EditableNode, type GameNode, growTree } from "../../game/tree.ts";
import { parseFen, parseSetup } from "../../notation/fen.ts";
import type { Position } from "../../rules/position.ts";
import type { Move, Setup } from "../../rules/types.ts";

export interface Tree {
  root: GameNode;
  start?: Setup;
  /** Empty if the start cannot be played, as that of a chapter heading cannot. */
  positions: Map<GameNode | undefined, Position>;
  fault?: string;
  /** The node that a legal move leads to. One that the game lacks is made, but not listed among the children. */
  after(parent: GameNode, move: Move): GameNode;
}

export function plant({ fen, comment = "", moves }: GameRecord): Tree {
  const root: EditableNode = {
    id: 0,
    move: "",
    ply: 0,
    parent: undefined,
    children: [],
    comment: String(comment),
  };
  const positions: Tree["positions"] = new Map();
  function create(parent: EditableNode, move: Move): EditableNode {
    const node = { id: positions.size, move, ply: parent.ply + 1, parent, children: [], comment: "" };
    positions.set(node, (positions.get(parent) as Position).play(move));
    return node;
  }
  const tree: Tree = {
    root,
    positions,
    after: (parent, move) =>
      parent.children.find((child) => child.move === move) ?? create(parent as EditableNode, move),
  };
  try {
    tree.start = parseSetup(fen);
    positions.set(root, parseFen(fen));
    growTree(root, moves, create);
  } catch (error) {
    // A diagram may show any setup.
    if (!tree.start || moves?.length !== 0) tree.fault = (error as Error).message;
  }
  return tree;
}
