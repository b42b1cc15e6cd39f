import { useState } from "preact/hooks";
import type { Drawing } from "../../game/drawings.ts";
import type { Square } from "../../rules/types.ts";
import { squareUnder } from "./geometry.ts";
import type { BoardInput } from "./input.ts";
import type { Arrow, BoardProps, Mark } from "./types.ts";

export const PEN_TONES: Readonly<Record<string, Mark["tone"]>> = {
  G: "good",
  R: "bad",
  B: "info",
  Y: "warn",
};

export function drawnShapes(drawings: readonly Drawing[]): { marks: Mark[]; arrows: Arrow[] } {
  const shapes: ReturnType<typeof drawnShapes> = { marks: [], arrows: [] };
  for (const { color, from, to } of drawings) {
    const tone = PEN_TONES[color] ?? "good";
    if (from === to) shapes.marks.push({ square: from, tone });
    else shapes.arrows.push({ move: from + to, tone });
  }
  return shapes;
}

/** The keys that choose a colour are those of lichess. Firefox keeps Shift for its own menu, so Ctrl does the same. */
function colorOf({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent, pen = "G"): string {
  return [pen, "R", "B", "Y"][Number(shiftKey || ctrlKey) + 2 * Number(altKey || metaKey)];
}

interface Strokes {
  /** What is being drawn. */
  stroke?: Drawing;
  handlers: BoardInput["handlers"] & { onContextMenu?(event: Event): void };
}

/** Takes from the board's input the gestures that draw: the right button's, and with a pen all of them. */
export function useStrokes({ onDraw, pen, orientation = "red" }: BoardProps, input: BoardInput): Strokes {
  const [stroke, setStroke] = useState<Drawing>();
  const { handlers, cursor } = input;
  if (!onDraw) return { handlers };

  function finish(to: Square | undefined): void {
    setStroke(undefined);
    if (stroke && to) onDraw?.({ ...stroke, to });
  }

  return {
    stroke,
    handlers: {
      onContextMenu: (event) => event.preventDefault(),
      onPointerDown(event) {
        const from = squareUnder(event, orientation);
        if (!pen) handlers.onPointerDown(event);
        if (!event.isPrimary || !from || !(pen || event.button === 2)) return setStroke(undefined);
        setStroke({ color: colorOf(event, pen), from, to: from });
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        if (!stroke) return handlers.onPointerMove(event);
        const to = squareUnder(event, orientation);
        if (to && to !== stroke.to) setStroke({ ...stroke, to });
      },
      onPointerUp: (event) =>
        stroke ? finish(squareUnder(event, orientation)) : handlers.onPointerUp(event),
      onPointerCancel() {
        setStroke(undefined);
        handlers.onPointerCancel();
      },
      onKeyDown(event) {
        if (event.key === "Escape") setStroke(undefined);
        if (!pen || (event.key !== "Enter" && event.key !== " ")) return handlers.onKeyDown(event);
        event.preventDefault();
        if (stroke) finish(cursor);
        else setStroke({ color: pen, from: cursor, to: cursor });
      },
    },
  };
}
