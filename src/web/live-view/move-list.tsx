import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameNode } from "../../game/tree.ts";
import { t } from "../i18n/locale.ts";
import { moveNames } from "../i18n/moves.ts";
import { type LiveView, showNode } from "./view.ts";

/** The moves played so far, two to a row. Choosing one shows its position. */
export function MoveList({ session }: { session: LiveView }): VNode {
  const { game } = session.live;
  const shown = session.viewed.value ?? game.cursor;
  const played = game.lineThrough().slice(0, game.cursor.ply);
  const names = moveNames(game.start, game.movesTo());
  const cells: (GameNode | undefined)[] = game.start.turn === "red" ? played : [undefined, ...played];
  const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, i) => cells.slice(2 * i, 2 * i + 2));

  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const box = list.current;
    if (!box) return;
    // The box shrinks when a result or the opening's name arrives. An observer also reports once at its start.
    const observer = new ResizeObserver(() => {
      const current = box.querySelector<HTMLElement>("[aria-current]");
      // scrollIntoView would also scroll the panel, and push the status out of sight on a small phone.
      box.scrollTo({ top: current ? current.offsetTop + (current.offsetHeight - box.clientHeight) / 2 : 0 });
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [shown]);

  return (
    <ol ref={list} class="play-moves scroll" aria-label={t.play.moves}>
      {rows.map((row, i) => (
        <li key={i}>
          <span class="play-move-number">{game.start.moveNumber + i}</span>
          {row.map((node) =>
            node ? (
              <button
                key={node.id}
                type="button"
                class="play-move"
                data-move={node.move}
                tabIndex={node.ply === Math.max(1, shown.ply) ? 0 : -1}
                aria-current={node === shown ? "step" : undefined}
                onClick={() => showNode(session, node)}
              >
                {names[node.ply - 1]}
              </button>
            ) : (
              <span key="none" class="play-move muted">
                …
              </span>
            ),
          )}
        </li>
      ))}
    </ol>
  );
}
