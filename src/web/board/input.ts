import { useRef, useState } from "preact/hooks";
import type { Square } from "../../rules/types.ts";
import { type Cell, cellOf, pointerCell, squareAt, squareUnder } from "./geometry.ts";
import type { BoardProps } from "./types.ts";

/** A press becomes a drag once it has travelled this share of a cell. */
const DRAG_THRESHOLD = 0.2;

const ARROW_KEYS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where the selected piece is being held, in fractions of cells. It is no state, so that a drag redraws that piece alone. */
export interface Hand {
  cell?: Cell;
  onMove?(cell: Cell | undefined): void;
}

export interface BoardInput {
  selected?: Square;
  /** The point that the keyboard is on. */
  cursor: Square;
  held: Hand;
  handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onPointerUp(event: PointerEvent): void;
    onPointerCancel(): void;
    onKeyDown(event: KeyboardEvent): void;
  };
}

/** Turns clicks, drags, touches and keys on the grid of points into moves. */
export function useBoardInput(props: BoardProps): BoardInput {
  const { pieces, movable, moves, orientation = "red" } = props;
  // A selection belongs to one arrangement of the pieces, and lapses with it.
  const arrangement = pieces.map((piece) => piece.square + piece.color + piece.role).join() + movable;
  const [selection, setSelection] = useState<{ square: Square; arrangement: string }>();
  const [cursor, setCursor] = useState<Square>(orientation === "red" ? "e0" : "e9");
  const held = useRef<Hand>({}).current;
  const press = useRef<{ start: Cell; wasSelected: boolean } | undefined>(undefined);
  if (selection && selection.arrangement !== arrangement) setSelection(undefined);
  const selected = selection?.arrangement === arrangement ? selection.square : undefined;

  const select = (square?: Square): void => setSelection(square ? { square, arrangement } : undefined);
  const canLift = (square: Square): boolean =>
    pieces.some((piece) => piece.square === square && (movable === "any" || piece.color === movable));

  function attempt(from: Square, to: Square): void {
    select();
    if (movable === "any" || moves?.includes(from + to)) props.onMove?.(from + to);
    else props.onRefused?.(from + to);
  }

  /** Returns whether the piece on `square` is now in hand. */
  function activate(square: Square): boolean {
    if (props.onPoint?.(square)) {
      select();
    } else if (canLift(square)) {
      select(square);
      return true;
    } else if (selected) {
      attempt(selected, square);
    }
    return false;
  }

  function hold(cell: Cell | undefined): void {
    held.cell = cell;
    held.onMove?.(cell);
  }

  function release(): void {
    press.current = undefined;
    hold(undefined);
  }

  const handlers: BoardInput["handlers"] = {
    onPointerDown(event) {
      if (!event.isPrimary) return;
      release();
      const start = pointerCell(event);
      const square = squareUnder(event, orientation);
      if (event.button !== 0 || !square) return select();
      if (!activate(square)) return;
      press.current = { start, wasSelected: square === selected };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (!press.current || !event.isPrimary) return;
      const { start } = press.current;
      const now = pointerCell(event);
      if (held.cell || Math.hypot(now.column - start.column, now.row - start.row) > DRAG_THRESHOLD) hold(now);
    },
    onPointerUp(event) {
      if (!press.current || !event.isPrimary) return;
      const { wasSelected } = press.current;
      release();
      if (!selected) return;
      const target = squareUnder(event, orientation);
      if (target === selected) {
        if (wasSelected) select();
      } else if (target) {
        attempt(selected, target);
      } else {
        select();
        if (movable === "any") props.onRemove?.(selected);
      }
    },
    onPointerCancel: release,
    onKeyDown(event) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const step = ARROW_KEYS[event.key];
      if (step) {
        const { column, row } = cellOf(cursor, orientation);
        setCursor(squareAt({ column: column + step[0], row: row + step[1] }, orientation) ?? cursor);
      } else if (event.key === "Enter" || event.key === " ") {
        if (cursor === selected) select();
        else activate(cursor);
      } else if (event.key === "Escape" && selected) {
        select();
      } else if (movable === "any" && (event.key === "Delete" || event.key === "Backspace")) {
        props.onRemove?.(cursor);
      } else {
        return;
      }
      event.preventDefault();
    },
  };
  return { selected, cursor, held, handlers };
}
