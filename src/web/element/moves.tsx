import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { proseOf } from "../../game/drawings.ts";
import { outline, type Row } from "../../game/outline.ts";
import type { GameNode } from "../../game/tree.ts";
import type { Notation } from "../../notation/move-name.ts";
import { formatMove } from "../../notation/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { Tree } from "./tree.ts";

interface MovesProps {
  tree: Tree;
  cursor: GameNode;
  notation: Notation;
  result: string;
  goTo(node: GameNode): void;
}

/** The moves with their variations and comments. It scrolls itself, and never the page, to the current one. */
export function Moves({ tree, cursor, notation, result, goTo }: MovesProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const names = useMemo(() => new Map<GameNode, string>(), [notation]);
  useLayoutEffect(() => {
    const list = box.current as HTMLElement;
    const top = list.querySelector<HTMLElement>("[aria-current=true]")?.offsetTop ?? 0;
    if (top < list.scrollTop || top > list.scrollTop + list.clientHeight - 90) list.scrollTop = top - 30;
  }, [cursor]);

  function move(node: GameNode, index: number): VNode {
    const before = tree.positions.get(node.parent) as Position;
    const name = names.get(node) ?? formatMove(before, node.move, notation);
    names.set(node, name);
    return (
      <button
        key={node.id}
        type="button"
        tabIndex={-1}
        aria-current={node === cursor}
        onClick={() => goTo(node)}
      >
        {(index === 0 || before.turn === "red") && (
          <small>{before.moveNumber + (before.turn === "red" ? ". " : "… ")}</small>
        )}
        {name}
      </button>
    );
  }

  function draw(row: Row): VNode {
    if (row.kind === "comment") return <p>{proseOf(row.node.comment)}</p>;
    if (row.kind === "pair") {
      return (
        <div class={row.red ? "pair" : "pair late"}>
          {[row.red, row.black].filter((node) => node !== undefined).map(move)}
        </div>
      );
    }
    return (
      <div class="line" style={{ marginLeft: `${10 * Math.min(row.depth, 5)}px` }}>
        {row.nodes.flatMap((node, index) => [move(node, index), !row.folded && proseOf(node.comment)])}
        {row.folded && "…"}
      </div>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
    <div ref={box} class="moves" tabIndex={0}>
      {outline(tree.root, cursor, tree.start?.turn === "red").map(draw)}
      {result && <p class="result">{result}</p>}
    </div>
  );
}
