// Lays a game's tree out as a list of rows. A large tree is folded away from the cursor, so that the number of
// rows depends on the way to the cursor and not on the size of the tree.

import { proseOf } from "./drawings.ts";
import { alternatives, type GameNode, nodesTo } from "./tree.ts";
import { depthFirst } from "./walk.ts";

export type Row =
  /** One numbered row of the main line. A comment or a variation between its moves splits it in two. */
  | { kind: "pair"; red?: GameNode; black?: GameNode }
  | { kind: "comment"; node: GameNode }
  /** A stretch of a variation. `opens`: its first. `folded`: more follows that is not shown. */
  | { kind: "line"; nodes: GameNode[]; depth: number; opens: boolean; folded: boolean };

/** Trees with more moves than this are folded. */
const UNFOLDED_MOVES = 500;
/** How many moves of a folded variation show. */
const FOLDED_MOVES = 2;

function isLarge(root: GameNode): boolean {
  let seen = 0;
  depthFirst([root], ({ children }) => (++seen > UNFOLDED_MOVES ? [] : children));
  return seen > UNFOLDED_MOVES;
}

interface Stretch {
  first: GameNode;
  depth: number;
  opens: boolean;
}

function addVariations(
  rows: Row[],
  firsts: readonly GameNode[],
  isOpen: (stretch: Stretch) => boolean,
): void {
  const opening = (depth: number) => (first: GameNode) => ({ first, depth, opens: true });
  depthFirst<Stretch>(firsts.map(opening(1)), (stretch) => {
    const { first, depth, opens } = stretch;
    const open = isOpen(stretch);
    const nodes = [first];
    let last = first;
    while (last.children[0] && (open ? alternatives(last).length === 0 : nodes.length < FOLDED_MOVES)) {
      last = last.children[0];
      nodes.push(last);
    }
    rows.push({ kind: "line", nodes, depth, opens, folded: !open && last.children.length > 0 });
    const rest = last.children.slice(0, 1).map((first) => ({ first, depth, opens: false }));
    return open ? [...alternatives(last).map(opening(depth + 1)), ...rest] : [];
  });
}

export function outline(root: GameNode, cursor: GameNode, redStarts: boolean): Row[] {
  const way = new Set(nodesTo(cursor));
  const large = isLarge(root);
  const isOpen = ({ first, opens }: Stretch): boolean =>
    !large || way.has(first) || (!opens && way.has(first.parent ?? root));
  const rows: Row[] = proseOf(root.comment) ? [{ kind: "comment", node: root }] : [];
  for (let node = root.children.at(0); node; node = node.children.at(0)) {
    const latest = rows.at(-1);
    if ((node.ply % 2 === 1) === redStarts) rows.push({ kind: "pair", red: node });
    else if (latest?.kind === "pair") latest.black = node;
    else rows.push({ kind: "pair", black: node });
    if (proseOf(node.comment)) rows.push({ kind: "comment", node });
    addVariations(rows, alternatives(node), isOpen);
  }
  return rows;
}
