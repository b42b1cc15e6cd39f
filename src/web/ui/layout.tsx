import type { ComponentChildren, VNode } from "preact";
import { BOARD_ASPECT } from "../board/geometry.ts";

/** A centred column that scrolls, for screens without a board. */
export function Page({ narrow, children }: { narrow?: boolean; children: ComponentChildren }): VNode {
  return <div class={`page stack ${narrow ? "narrow" : ""}`}>{children}</div>;
}

interface BoardLayoutProps {
  board: ComponentChildren;
  /** The board's width over its height; a Xiangqi board's if absent. */
  aspect?: number;
  /** A thin bar along the board's left edge. */
  gauge?: ComponentChildren;
  /** Strips above and below the panel, or around the board on a phone. */
  above?: ComponentChildren;
  below?: ComponentChildren;
  /** A row of icon buttons that is always in view. */
  controls?: ComponentChildren;
  /** Makes room on a phone for a `.prompt`, which stays in view however the panel is scrolled. */
  prompting?: boolean;
  /** Pixels that an upright phone leaves beneath the board, for a panel that must be read. */
  room?: number;
  /** The panel: a column of `.section` bands, in which a `.scroll` takes the spare height. */
  children: ComponentChildren;
}

/** A board as large as the window allows, with a panel beside it, or beneath it on a phone. */
export function BoardLayout(props: BoardLayoutProps): VNode {
  const {
    board,
    aspect = BOARD_ASPECT,
    gauge,
    above,
    below,
    controls,
    prompting,
    room = 0,
    children,
  } = props;
  return (
    <div
      class={`board-layout ${gauge ? "with-gauge" : ""} ${above ? "with-strips" : ""} ${prompting ? "prompting" : ""}`}
      style={{ "--aspect": String(aspect), "--wanted": `${room}px` }}
    >
      {above && <div class="layout-above">{above}</div>}
      {gauge && <div class="layout-gauge">{gauge}</div>}
      <div class="layout-board">{board}</div>
      {below && <div class="layout-below">{below}</div>}
      <div class="layout-panel">{children}</div>
      {controls && <div class="layout-controls">{controls}</div>}
    </div>
  );
}
