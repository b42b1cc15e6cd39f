import "./move-line.css";
import type { VNode } from "preact";
import type { Position } from "../../rules/position.ts";
import type { Color, Move } from "../../rules/types.ts";
import { moveNames } from "../i18n/moves.ts";

export function moveNumberText({ color, moveNumber }: { color: Color; moveNumber: number }): string {
  return color === "red" ? `${moveNumber}.` : `${moveNumber}…`;
}

interface MoveLineProps {
  position: Position;
  moves: readonly Move[];
  /** A move was chosen: its place in `moves`. Without it the line is only read. */
  onChoose?(index: number): void;
}

/** A numbered line of moves from a position. The Tab key stops at its first move alone. */
export function MoveLine({ position, moves, onChoose }: MoveLineProps): VNode {
  const offset = position.turn === "red" ? 0 : 1;
  return (
    <span class="move-line">
      {moveNames(position, moves).map((name, index) => {
        const color = (index + offset) % 2 === 0 ? "red" : "black";
        const moveNumber = position.moveNumber + ((index + offset) >> 1);
        return (
          <button
            key={index}
            type="button"
            class="move"
            disabled={!onChoose}
            tabIndex={index === 0 ? 0 : -1}
            onClick={() => onChoose?.(index)}
          >
            {(index === 0 || color === "red") && (
              <span class="move-number">{moveNumberText({ color, moveNumber })}</span>
            )}
            {name}
          </button>
        );
      })}
    </span>
  );
}
