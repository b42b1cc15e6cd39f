import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Cell, sameCell } from "../../../queens/board.ts";
import { MAX_SEARCH_SIZE } from "../../../queens/limits.ts";
import { PALETTE } from "../../../queens/picture.ts";
import { LAYERS, type Scene, SQUARE, sceneLayers } from "../../../queens/scene.ts";
import { t } from "../../i18n/locale.ts";

/** On larger boards the chequering would only shimmer. */
const MAX_CHEQUERED_SIZE = 150;
const KEY_MOVES: Record<string, Cell | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface BoardProps {
  scene: Scene;
  /** A square was clicked, tapped or chosen with the keyboard. */
  onPress?(cell: Cell): void;
  /** The mouse or the keyboard's cursor came to a square, or left the board. */
  onPoint?(cell: Cell | undefined): void;
}

function Coordinates({ size }: { size: number }): VNode {
  const font = Math.min(36, 2.2 * size);
  const inset = font / 5;
  return (
    <g class="queens-coordinates" font-size={font}>
      {Array.from({ length: size }, (_, i) => (
        <g key={i}>
          <text x={inset} y={i * SQUARE + font}>
            {i}
          </text>
          <text x={(i + 1) * SQUARE - inset} y={size * SQUARE - inset} text-anchor="end">
            {i}
          </text>
        </g>
      ))}
    </g>
  );
}

/** A button that the arrow keys move about the board. */
function Cursor({ scene, onPress, onPoint }: BoardProps): VNode {
  const { size, queens, blocked = [] } = scene;
  const [wanted, setWanted] = useState<Cell>([0, 0]);
  const clamp = (index: number): number => Math.max(0, Math.min(size - 1, index));
  const cell: Cell = [clamp(wanted[0]), clamp(wanted[1])];
  const holds = (cells: readonly Cell[]): boolean => cells.some((other) => sameCell(other, cell));
  return (
    <button
      type="button"
      class="queens-cursor"
      aria-label={t.queens.cursor(
        cell,
        t.queens.contents[holds(queens) ? "queen" : holds(blocked) ? "blocked" : "empty"],
      )}
      style={{
        width: `${100 / size}%`,
        left: `${(100 * cell[1]) / size}%`,
        top: `${(100 * cell[0]) / size}%`,
      }}
      onClick={() => onPress?.(cell)}
      onBlur={() => onPoint?.(undefined)}
      onKeyDown={(event) => {
        const move = KEY_MOVES[event.key];
        if (!move) return;
        event.preventDefault();
        const next: Cell = [clamp(cell[0] + move[0]), clamp(cell[1] + move[1])];
        setWanted(next);
        onPoint?.(next);
      }}
    />
  );
}

export function QueensBoard(props: BoardProps): VNode {
  const { scene, onPress, onPoint } = props;
  const { size } = scene;
  const layers = sceneLayers(scene);
  const coordinates = useMemo(() => size <= MAX_SEARCH_SIZE && <Coordinates size={size} />, [size]);
  const cellAt = (event: MouseEvent): Cell => {
    const { x, y, width } = (event.currentTarget as Element).getBoundingClientRect();
    const index = (offset: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor((offset * size) / width)));
    return [index(event.clientY - y), index(event.clientX - x)];
  };
  return (
    <div class="queens-board">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the cursor below takes the keys */}
      <svg
        viewBox={`0 0 ${size * SQUARE} ${size * SQUARE}`}
        role="img"
        aria-label={t.queens.board(scene.queens.length)}
        onClick={(event) => onPress?.(cellAt(event))}
        onPointerMove={(event) => event.pointerType === "mouse" && onPoint?.(cellAt(event))}
        onPointerLeave={(event) => event.pointerType === "mouse" && onPoint?.(undefined)}
      >
        {LAYERS.filter((layer) => layer !== "dark" || size <= MAX_CHEQUERED_SIZE).map((layer) => (
          <path
            key={layer}
            data-layer={layer}
            fill={PALETTE[layer][0]}
            opacity={PALETTE[layer][1]}
            d={layers[layer]}
          />
        ))}
        {coordinates}
      </svg>
      {onPress && <Cursor {...props} />}
    </div>
  );
}
