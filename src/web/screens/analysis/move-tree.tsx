import "./move-tree.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { proseOf } from "../../../game/drawings.ts";
import { outline, type Row } from "../../../game/outline.ts";
import type { GameNode } from "../../../game/tree.ts";
import { markOf } from "../../../review/wording.ts";
import { resultText } from "../../files/describe.ts";
import { moveNumberText } from "../../game-view/move-line.tsx";
import { t } from "../../i18n/locale.ts";
import { notation } from "../../i18n/moves.ts";
import { Empty } from "../../ui/feedback.tsx";
import { judgementScore, remarkOn } from "./review-text.ts";
import type { Study } from "./study.ts";

/** Deeper variations are not indented further, or a phone would have no room for them. */
const DEEPEST_INDENT = 5;

/** Scrolls one box, and not the page, until its current move is well inside it. The focus follows. */
function revealCurrent(box: HTMLElement | null): void {
  const current = box?.querySelector<HTMLElement>("[aria-current=true]");
  if (!box || !current) return;
  if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  const item = current.getBoundingClientRect();
  const { top, height } = box.getBoundingClientRect();
  const margin = Math.min(80, (height - item.height) / 2);
  if (item.top < top + margin) box.scrollTop += item.top - top - margin;
  else if (item.bottom > top + height - margin) box.scrollTop += item.bottom - top - height + margin;
}

/** The moves with their variations and comments, and a choice of ways on where the line forks. */
export function MoveTree({ study, heading }: { study: Study; heading: ComponentChildren }): VNode {
  const { game } = study;
  const cursor = study.cursor.value;
  const revision = study.revision.value;
  const judged = study.judged.value;
  const names = useMemo(() => new WeakMap<GameNode, string>(), [notation.value]);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (cursor.parent) revealCurrent(box.current);
    else box.current?.scrollTo(0, 0);
  }, [cursor, revision]);

  function nameOf(node: GameNode): string {
    const name = names.get(node) ?? game.nameOf(node, notation.value);
    names.set(node, name);
    return name;
  }

  function move(node: GameNode, numbered: boolean, scored: boolean): VNode {
    const judgement = judged.get(node);
    const tabStop = node === (cursor.parent ? cursor : game.root.children[0]);
    return (
      <button
        key={node.id}
        type="button"
        class={`move ${judgement?.merit ? "merit" : (judgement?.grade ?? "")}`}
        aria-current={node === cursor}
        tabIndex={tabStop ? 0 : -1}
        onClick={() => study.goTo(node)}
      >
        {numbered && <span class="move-number">{moveNumberText(game.turnOf(node))}</span>}
        {nameOf(node)}
        {judgement && markOf(judgement)}
        {proseOf(node.comment) !== node.comment.trim() && (
          <span class="move-drawn" title={t.analysis.drawn} />
        )}
        {judgement && scored && <span class="move-score numeric">{judgementScore(judgement)}</span>}
      </button>
    );
  }

  function draw(row: Row): VNode {
    if (row.kind === "comment") {
      return (
        <p key={`comment ${row.node.id}`} class="tree-comment analysis-prose">
          {proseOf(row.node.comment)}
        </p>
      );
    }
    if (row.kind === "pair") {
      const played = [row.red, row.black].filter((node) => node !== undefined);
      return (
        <div key={played[0].id} class="tree-pair">
          <span class="tree-number numeric">{game.turnOf(played[0]).moveNumber}</span>
          {row.red ? move(row.red, false, true) : <span class="tree-gap">…</span>}
          {row.black ? (
            move(row.black, false, true)
          ) : (
            <span class="tree-gap">{played[0].children[0] && "…"}</span>
          )}
          {played.includes(cursor) && remarkOn(study, cursor) && (
            <p class="tree-reason">{remarkOn(study, cursor)}</p>
          )}
        </div>
      );
    }
    const { nodes, depth, opens, folded } = row;
    return (
      <div
        key={nodes[0].id}
        class={`tree-line ${opens ? "opens" : ""}`}
        style={{ "--depth": String(Math.min(depth, DEEPEST_INDENT)) }}
      >
        {nodes.flatMap((node, index) => [
          move(node, index === 0 || game.turnOf(node).color === "red", false),
          proseOf(node.comment) && !folded && (
            <span key={`comment ${node.id}`} class="tree-remark analysis-prose">
              {proseOf(node.comment)}
            </span>
          ),
        ])}
        {folded && <span class="muted">…</span>}
      </div>
    );
  }

  const result = resultText(game.tags);
  const reached = study.resultAt.value?.node;
  const rows = outline(game.root, cursor, game.start.turn === "red");
  return (
    <>
      <div ref={box} class="tree scroll" tabIndex={game.root.children.length === 0 ? 0 : undefined}>
        {heading}
        {rows.map(draw)}
        {rows.length === 0 && <Empty icon="analysis">{t.analysis.noMoves}</Empty>}
        {result && (
          <p class="tree-result">
            {reached
              ? t.analysis.resultAfter(result, `${moveNumberText(game.turnOf(reached))} ${nameOf(reached)}`)
              : result}
          </p>
        )}
      </div>
      {cursor.children.length > 1 && (
        <fieldset class="tree-fork" aria-label={t.analysis.continuations}>
          {cursor.children.map((child) => (
            <button
              key={child.id}
              type="button"
              class="move"
              onClick={() => study.goTo(child)}
              onPointerEnter={() => (study.preview.value = child.move)}
              onPointerLeave={() => (study.preview.value = undefined)}
            >
              {nameOf(child)}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
