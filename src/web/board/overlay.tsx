import type { VNode } from "preact";
import type { Color, Square } from "../../rules/types.ts";
import { cellOf } from "./geometry.ts";
import type { Arrow, Mark } from "./types.ts";

/** The overlay is drawn at 100 units to a cell. */
function centre(square: Square, orientation: Color): [x: number, y: number] {
  const { column, row } = cellOf(square, orientation);
  return [100 * column + 50, 100 * row + 50];
}

/** An arrow stops short at a piece, so as not to hide what it points at. */
function ArrowShape({
  arrow,
  orientation,
  atPiece,
}: {
  arrow: Arrow;
  orientation: Color;
  atPiece: boolean;
}): VNode {
  const { move, tone = "info", weight = 1 } = arrow;
  const [x, y] = centre(move.slice(0, 2), orientation);
  const [toX, toY] = centre(move.slice(2), orientation);
  const tip = Math.hypot(toX - x, toY - y) - (atPiece ? 26 : 6);
  const half = 4 + 5 * weight;
  const neck = tip - 20 - 2 * half;
  const barb = 2.2 * half + 4;
  return (
    <path
      class={`arrow ${tone}`}
      data-arrow={move}
      opacity={0.4 + 0.42 * weight}
      transform={`translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`}
      d={`M30 ${-half}H${neck}V${-barb}L${tip} 0L${neck} ${barb}V${half}H30a${half} ${half} 0 0 1 0 ${-2 * half}z`}
    />
  );
}

const STAR = "M0-38l11 24 26 3-19 18 5 26L0 20l-23 13 5-26-19-18 26-3z";

function MarkShape({
  mark,
  orientation,
  atPiece,
}: {
  mark: Mark;
  orientation: Color;
  atPiece: boolean;
}): VNode {
  const [x, y] = centre(mark.square, orientation);
  if (mark.star) {
    const place = atPiece ? `translate(${x + 28} ${y - 28}) scale(0.65)` : `translate(${x} ${y})`;
    return <path class="star" data-mark={mark.square} transform={place} d={STAR} />;
  }
  if (mark.label === undefined)
    return <circle class={`ring ${mark.tone}`} data-mark={mark.square} cx={x} cy={y} r="48" />;
  const width = Math.max(40, 14 * mark.label.length + 14);
  return (
    <g class={`tag ${mark.tone}`} data-mark={mark.square} transform={`translate(${x + 30} ${y - 32})`}>
      <rect x={-width / 2} y="-20" width={width} height="40" rx="20" />
      <text y="9">{mark.label}</text>
    </g>
  );
}

interface OverlayProps {
  marks: readonly Mark[];
  arrows: readonly Arrow[];
  orientation: Color;
  occupied(square: Square): boolean;
}

/** The marks and arrows that lie over the pieces. */
export function Overlay({ marks, arrows, orientation, occupied }: OverlayProps): VNode {
  const drawMarks = (labelled: boolean): VNode[] =>
    marks
      .filter(({ label }) => (label !== undefined) === labelled)
      .map((mark, i) => (
        <MarkShape key={i} mark={mark} orientation={orientation} atPiece={occupied(mark.square)} />
      ));
  return (
    <svg class="board-overlay" viewBox="0 0 900 1000" aria-hidden="true">
      {drawMarks(false)}
      {arrows.map((arrow, i) => (
        <ArrowShape key={i} arrow={arrow} orientation={orientation} atPiece={occupied(arrow.move.slice(2))} />
      ))}
      {drawMarks(true)}
    </svg>
  );
}
