import { refusal } from "../base/errors.ts";
import { formatFen, parseFen } from "../notation/fen.ts";
import type { Notation } from "../notation/move-name.ts";
import { nameMove } from "../notation/write.ts";
import type { Board } from "../rules/board.ts";
import { encodeMove } from "../rules/codes.ts";
import { whyIllegal } from "../rules/illegal.ts";
import { Position } from "../rules/position.ts";
import { completeRules, type RuleSettings } from "../rules/rule-set.ts";
import type { Color, Move } from "../rules/types.ts";
import { findVerdict, type Verdict } from "../rules/verdict.ts";
import type { GameRecord } from "./record.ts";
import { taggedRules } from "./rule-tags.ts";
import {
  type EditableNode,
  endOfLine,
  type GameNode,
  growTree,
  isWithin,
  nodesTo,
  recordTree,
  travel,
} from "./tree.ts";

interface Edit {
  /** Exchanges the old state and the new, so that it serves to do, to undo and to redo. */
  swap(): void;
  cursorBefore: GameNode;
  cursorAfter: GameNode;
}

/** A game with variations and comments, a cursor in it, and a history of edits. Every move in it is legal. */
export class Game {
  readonly start: Position;
  readonly root: GameNode;
  private readonly board: Board;
  /** Where the board stands. */
  private visited: GameNode;
  private readonly done: Edit[] = [];
  private undone: Edit[] = [];
  private currentTags: Readonly<Record<string, string>>;
  private current: GameNode;
  private lastId = 0;
  private changes = 0;

  constructor(start: Position = Position.initial(), tags: Readonly<Record<string, string>> = {}) {
    this.start = start;
    this.currentTags = { ...tags };
    this.root = { id: 0, move: "", ply: 0, parent: undefined, children: [], comment: "" };
    this.current = this.root;
    this.board = start.toBoard();
    this.visited = this.root;
  }

  /** The cursor is at the start. Throws an `InputError` for an impossible start or an illegal move. */
  static fromRecord({ fen, tags, comment = "", moves }: GameRecord): Game {
    const game = new Game(parseFen(fen), tags);
    const root = game.root as EditableNode;
    root.comment = comment;
    growTree(root, moves, (parent, move) => game.createNode(parent, move));
    return game;
  }

  toRecord(): GameRecord {
    const comment = this.root.comment ? { comment: this.root.comment } : {};
    return { tags: { ...this.tags }, fen: formatFen(this.start), ...comment, moves: recordTree(this.root) };
  }

  get tags(): Readonly<Record<string, string>> {
    return this.currentTags;
  }

  /** Grows with every edit, undo and redo, but not when the cursor moves. */
  get revision(): number {
    return this.changes;
  }

  get cursor(): GameNode {
    return this.current;
  }

  /** The position at the cursor. */
  get position(): Position {
    return this.positionAt(this.current);
  }

  positionAt(node: GameNode): Position {
    const plies = node.ply + (this.start.turn === "black" ? 1 : 0);
    return Position.fromBoard(this.boardAt(node), this.start.moveNumber + (plies >> 1));
  }

  /** How the game has ended at a node, or `undefined` if it goes on. The tags supply the rules not given. */
  verdictAt(node: GameNode = this.current, rules?: Partial<RuleSettings>): Verdict | undefined {
    return findVerdict(this.boardAt(node), completeRules({ ...taggedRules(this.tags), ...rules }));
  }

  /** The name of a node's move; empty at the root. */
  nameOf(node: GameNode, notation: Notation): string {
    return node.parent ? nameMove(this.boardAt(node.parent), encodeMove(node.move), notation) : "";
  }

  /** Who played a node's move, and its number in the score. */
  turnOf(node: GameNode): { color: Color; moveNumber: number } {
    const plies = node.ply - (this.start.turn === "black" ? 0 : 1);
    return { color: plies & 1 ? "black" : "red", moveNumber: this.start.moveNumber + (plies >> 1) };
  }

  /** The moves from the start to a node. */
  movesTo(node: GameNode = this.current): Move[] {
    return nodesTo(node).map(({ move }) => move);
  }

  /** The whole line that passes through a node, without the root. Through the root, it is the main line. */
  lineThrough(node: GameNode = this.current): GameNode[] {
    return nodesTo(endOfLine(node));
  }

  /** Which child to take at each step to reach a node: a way to store the cursor. */
  pathOf(node: GameNode = this.current): number[] {
    return nodesTo(node).map((step) => step.parent?.children.indexOf(step) ?? 0);
  }

  /** The node that a path leads to, or the last one on its way that exists. */
  nodeAt(path: readonly number[]): GameNode {
    let node = this.root;
    for (const index of path) {
      if (!node.children[index]) break;
      node = node.children[index];
    }
    return node;
  }

  /** Moves the cursor. Throws a `RangeError` if the node is not, or no longer, in this game. */
  goTo(node: GameNode): void {
    this.current = this.editable(node);
  }

  /** False at the start. */
  back(): boolean {
    return this.step(this.current.parent);
  }

  /** False at the end of a line. */
  forward(): boolean {
    return this.step(this.current.children[0]);
  }

  /** Goes to the next (1) or the previous (-1) alternative to the cursor's move. False if there is none. */
  sideways(direction: 1 | -1): boolean {
    const siblings = this.current.parent?.children ?? [];
    return this.step(siblings[siblings.indexOf(this.current) + direction]);
  }

  toStart(): void {
    this.current = this.root;
  }

  toEnd(): void {
    this.current = endOfLine(this.current);
  }

  /**
   * Plays a move at the cursor and goes to it. One that is not yet there continues the line, or becomes its
   * last variation. Throws an `InputError` with the code `illegal-move`.
   */
  play(move: Move): GameNode {
    return this.playLine([move]);
  }

  /** Plays several moves as one edit; none, if one is illegal. */
  playLine(moves: readonly Move[]): GameNode {
    let node = this.current as EditableNode;
    let graft: EditableNode | undefined;
    for (const move of moves) {
      let child = node.children.find((known) => known.move === move);
      if (!child) {
        child = this.createNode(node, move);
        if (graft) node.children.push(child);
        else graft = child;
      }
      node = child;
    }
    if (graft?.parent) this.edit(swapper(graft.parent, "children", [...graft.parent.children, graft]), node);
    this.current = node;
    return node;
  }

  /** Moves the variation that holds a node one place up among its alternatives. */
  promote(node: GameNode = this.current): void {
    const branch = branchPoints(this.editable(node)).at(-1);
    if (branch) this.edit(reorder(branch, (index) => index - 1));
  }

  /** Makes the line to a node the main line. */
  makeMainLine(node: GameNode = this.current): void {
    const swaps = branchPoints(this.editable(node)).map((branch) => reorder(branch, () => 0));
    if (swaps.length === 0) return;
    this.edit(() => {
      for (const swap of swaps) swap();
    });
  }

  /** Deletes a node's move and all that follows it; at the root, every move. */
  remove(node: GameNode = this.current): void {
    const parent = this.editable(node).parent ?? this.editable(node);
    const kept = node.parent ? parent.children.filter((child) => child !== node) : [];
    if (kept.length === parent.children.length) return;
    this.edit(swapper(parent, "children", kept), isWithin(this.current, node) ? parent : this.current);
  }

  /** An empty text deletes the comment. */
  setComment(node: GameNode, text: string): void {
    if (text !== node.comment) this.edit(swapper(this.editable(node), "comment", text));
  }

  /** Replaces all the tags. */
  setTags(tags: Readonly<Record<string, string>>): void {
    let other = { ...tags };
    this.edit(() => {
      [this.currentTags, other] = [other, this.currentTags];
    });
  }

  /** @internal Makes all the edits of `action` one step for `undo` and `redo`. */
  asOneEdit(action: () => void): void {
    const [first, cursorBefore] = [this.done.length, this.current];
    action();
    const edits = this.done.splice(first);
    const swap = (): void => {
      for (const edit of edits.reverse()) edit.swap();
    };
    if (edits.length > 0) this.done.push({ swap, cursorBefore, cursorAfter: this.current });
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Takes back the last edit, and returns the cursor to where it was. False if there is none. */
  undo(): boolean {
    const edit = this.done.pop();
    if (edit) this.apply(edit, this.undone, edit.cursorBefore);
    return edit !== undefined;
  }

  redo(): boolean {
    const edit = this.undone.pop();
    if (edit) this.apply(edit, this.done, edit.cursorAfter);
    return edit !== undefined;
  }

  private step(node: GameNode | undefined): boolean {
    this.current = node ?? this.current;
    return node !== undefined;
  }

  private edit(swap: () => void, cursorAfter: GameNode = this.current): void {
    this.undone = [];
    this.apply({ swap, cursorBefore: this.current, cursorAfter }, this.done, cursorAfter);
  }

  private apply(edit: Edit, history: Edit[], cursor: GameNode): void {
    edit.swap();
    history.push(edit);
    this.current = cursor;
    this.changes++;
  }

  private editable(node: GameNode): EditableNode {
    let at = node;
    while (at.parent?.children.includes(at)) at = at.parent;
    if (at !== this.root) throw new RangeError("the node is not in this game");
    return node as EditableNode;
  }

  /** The board at a node, with the moves that led there as its history. */
  private boardAt(node: GameNode): Board {
    travel(this.board, this.visited, node);
    this.visited = node;
    return this.board;
  }

  private createNode(parent: EditableNode, move: Move): EditableNode {
    const fault = whyIllegal(this.boardAt(parent), move);
    if (fault) throw refusal("illegal-move/ply", { move, ply: parent.ply + 1, cause: fault });
    return { id: ++this.lastId, move, ply: parent.ply + 1, parent, children: [], comment: "" };
  }
}

function swapper<K extends "children" | "comment">(
  node: EditableNode,
  key: K,
  value: EditableNode[K],
): () => void {
  let other = value;
  return () => {
    [node[key], other] = [other, node[key]];
  };
}

interface BranchPoint {
  parent: EditableNode;
  index: number;
}

/** Where the way to a node leaves a line for a variation, from the root down. */
function branchPoints(node: EditableNode): BranchPoint[] {
  const points: BranchPoint[] = [];
  for (let at = node; at.parent; at = at.parent) {
    const index = at.parent.children.indexOf(at);
    if (index > 0) points.push({ parent: at.parent, index });
  }
  return points.reverse();
}

function reorder({ parent, index }: BranchPoint, newIndex: (index: number) => number): () => void {
  const children = parent.children.toSpliced(index, 1).toSpliced(newIndex(index), 0, parent.children[index]);
  return swapper(parent, "children", children);
}
