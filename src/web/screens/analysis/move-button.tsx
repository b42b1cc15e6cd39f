import type { ComponentChildren, VNode } from "preact";
import type { Position } from "../../../rules/position.ts";
import type { Move } from "../../../rules/types.ts";

/** What the panels of the Endgame tab are given. */
export interface PanelProps {
  position: Position;
  /** Adds a line to the tree, and steps to its first move. */
  onPlay(moves: readonly Move[]): void;
  /** Draws a move on the board while the pointer is over it. */
  onPreview(move: Move | undefined): void;
}

interface MoveButtonProps extends Pick<PanelProps, "onPlay" | "onPreview"> {
  move: Move;
  children: ComponentChildren;
}

/** Shows its move on the board while it is pointed at, and plays it when pressed. */
export function MoveButton({ move, onPlay, onPreview, children }: MoveButtonProps): VNode {
  const hide = (): void => onPreview(undefined);
  const show = (): void => onPreview(move);
  return (
    <button
      type="button"
      class="endgame-move"
      data-move={move}
      onClick={() => {
        hide();
        onPlay([move]);
      }}
      onPointerEnter={show}
      onPointerLeave={hide}
      onFocus={show}
      onBlur={hide}
    >
      {children}
    </button>
  );
}
