import type { Board } from "../rules/board.ts";
import { encodeMove } from "../rules/codes.ts";
import type { GameNode } from "./tree.ts";

/** One board that travels through a tree, so that a visit costs only the distance from the last one. */
export class Walker {
  private readonly board: Board;
  private node: GameNode;

  constructor(board: Board, root: GameNode) {
    this.board = board;
    this.node = root;
  }

  /** The board at a node of the same tree, with the moves that led there as its history. */
  seek(target: GameNode): Board {
    const descent: GameNode[] = [];
    let here: GameNode | undefined = this.node;
    let there: GameNode | undefined = target;
    let retreat = 0;
    while (here !== there) {
      if (!here || !there) throw new RangeError("the node belongs to another game");
      if (here.ply >= there.ply) {
        here = here.parent;
        retreat++;
      } else {
        descent.push(there);
        there = there.parent;
      }
    }
    for (; retreat > 0; retreat--) this.board.unmake();
    for (const node of descent.reverse()) this.board.make(encodeMove(node.move));
    this.node = target;
    return this.board;
  }
}
