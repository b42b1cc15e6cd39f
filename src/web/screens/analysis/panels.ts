import type { ComponentType } from "preact";
import type { Position } from "../../../rules/position.ts";
import type { Move } from "../../../rules/types.ts";

export interface PanelProps {
  /** The start of the game, and the moves from there to the position on the board. */
  fen: string;
  moves: readonly Move[];
  position: Position;
  /** Adds a line to the tree, and steps to its first move. */
  onPlay(moves: readonly Move[]): void;
  /** Draws a move on the board while the pointer is over it. */
  onPreview(move: Move | undefined): void;
}

/** The panels of the analysis board's Endgame tab, from the top. They load when the tab is first opened. */
export const ENDGAME_PANELS: readonly (() => Promise<ComponentType<PanelProps>>)[] = [
  async () => (await import("./mate-panel.tsx")).MatePanel,
  async () => (await import("./table-panel.tsx")).TablePanel,
];
