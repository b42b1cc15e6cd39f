import "./board.css";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { PieceSet } from "../../diagram/piece-art.ts";
import type { Color, Square } from "../../rules/types.ts";
import { BoardArt, PieceArt } from "./art.tsx";
import { drawnShapes, useStrokes } from "./drawn.ts";
import { type Cell, cellOf, squareAt } from "./geometry.ts";
import { type Hand, useBoardInput } from "./input.ts";
import { Overlay } from "./overlay.tsx";
import { type TrackedPiece, trackPieces } from "./tracking.ts";
import type { BoardLabels, BoardLook, BoardProps } from "./types.ts";

const ROWS = Array.from({ length: 10 }, (_, row) =>
  Array.from({ length: 9 }, (_, column) => ({ column, row })),
);

function classes(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

interface PieceProps {
  piece: TrackedPiece;
  set: PieceSet;
  orientation: Color;
  /** Given to the selected piece alone, so that a drag redraws nothing else. */
  held?: Hand;
}

function SlidingPiece({ piece, set, orientation, held }: PieceProps): VNode {
  const [, redraw] = useState<Cell>();
  if (held) held.onMove = redraw;
  const { column, row } = held?.cell ?? cellOf(piece.square, orientation);
  return (
    <div
      class={classes({ piece: true, gone: piece.gone, moved: piece.moved, lifted: held, held: held?.cell })}
      data-square={piece.gone ? undefined : piece.square}
      data-piece={`${piece.color} ${piece.role}`}
      // WebKit rounds a box to whole pixels before it takes the percentages of a transform.
      style={{ left: `${(100 * column) / 9}%`, top: `${10 * row}%` }}
    >
      <PieceArt piece={piece} set={set} />
    </div>
  );
}

/** A Xiangqi board that fills the width it is given. It reads nothing but its props. */
export function Board({
  look,
  labels,
  ...props
}: BoardProps & { look: BoardLook; labels: BoardLabels }): VNode {
  const {
    pieces,
    orientation = "red",
    movable,
    moves = [],
    lastMove,
    check,
    marks = [],
    arrows = [],
    drawings = [],
  } = props;
  const input = useBoardInput(props);
  const { selected, cursor, held } = input;
  const { stroke, handlers } = useStrokes(props, input);
  const drawn = drawnShapes(stroke ? [...drawings, stroke] : drawings);
  const id = useId();
  const tracked = useRef<TrackedPiece[]>([]);
  tracked.current = trackPieces(tracked.current, pieces);
  const occupants = new Map(pieces.map((piece) => [piece.square, piece]));

  function point(square: Square): VNode {
    const piece = occupants.get(square);
    const reachable = selected !== undefined && moves.includes(selected + square);
    const flags = {
      point: true,
      occupied: piece,
      liftable: piece && (movable === "any" || movable === piece.color),
      destination: reachable && look.showDestinations,
      "moved-from": lastMove?.startsWith(square),
      "moved-to": lastMove?.endsWith(square),
      checked: square === check,
      cursor: square === cursor,
    };
    const label = [labels.point(square), piece && labels.piece(piece), reachable && labels.reachable]
      .filter(Boolean)
      .join(", ");
    return (
      // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a td is a gridcell
      <td
        key={square}
        id={`${id}-${square}`}
        class={classes(flags)}
        data-point={square}
        aria-label={label}
        aria-selected={square === selected}
      />
    );
  }

  return (
    <div
      class={classes({ board: true, active: movable || props.onPoint || props.pen, drawing: props.pen })}
      data-board={look.style}
      data-orientation={orientation}
    >
      <BoardArt look={look} orientation={orientation} />
      <div class="board-field">
        <table
          class="board-points"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is a table
          role="grid"
          tabIndex={0}
          aria-label={labels.board}
          aria-activedescendant={`${id}-${cursor}`}
          // A click must not take the focus, or the arrow keys would stop stepping through the game.
          onMouseDown={(event) => event.preventDefault()}
          {...handlers}
        >
          <tbody>
            {ROWS.map((cells, row) => (
              <tr key={row}>{cells.map((cell) => point(squareAt(cell, orientation) ?? ""))}</tr>
            ))}
          </tbody>
        </table>
        <div key={orientation} class="board-pieces">
          {tracked.current.map((piece) => (
            <SlidingPiece
              key={piece.id}
              piece={piece}
              set={look.pieceSet}
              orientation={orientation}
              held={piece.square === selected && !piece.gone ? held : undefined}
            />
          ))}
        </div>
        <Overlay
          marks={[...marks, ...drawn.marks]}
          arrows={[...arrows, ...drawn.arrows]}
          orientation={orientation}
          occupied={(square) => occupants.has(square)}
        />
      </div>
    </div>
  );
}
