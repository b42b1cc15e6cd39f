import "./art.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { boardArt } from "../../diagram/board-art.ts";
import { BOARD_HEIGHT, BOARD_WIDTH, pointXY } from "../../diagram/geometry.ts";
import { type PieceSet, pieceGlyph } from "../../diagram/piece-art.ts";
import type { Color, Piece } from "../../rules/types.ts";
import type { BoardLook } from "./types.ts";

/** One piece, in the colours that the nearest `data-board` attribute names. It fills the width that it is given. */
export function PieceArt({ piece, set }: { piece: Piece; set: PieceSet }): VNode {
  return (
    <svg class={`piece-art ${piece.color}`} viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="piece-shadow" cx="1" cy="4.5" r="46.5" />
      <circle class="piece-edge" cy="1" r="46" />
      <circle class="piece-face" cy="-1" r="44.5" />
      <circle class="piece-ring" cy="-1" r="39" />
      <path class="piece-glyph" transform="translate(0 -1)" d={pieceGlyph(piece, set)} />
    </svg>
  );
}

/** The letters and ranks by which explanations name a point, as in "c7". */
function Coordinates({ flipped }: { flipped: boolean }): VNode {
  return (
    <g class="board-coordinates">
      {[..."abcdefghi"].map((file) => (
        <text key={file} x={pointXY(`${file}0`, flipped).x + 27} y={BOARD_HEIGHT - 12}>
          {file}
        </text>
      ))}
      {[..."0123456789"].map((rank) => (
        <text key={rank} x="9" y={pointXY(`a${rank}`, flipped).y + 7}>
          {rank}
        </text>
      ))}
    </g>
  );
}

/** The empty board, in the style that the nearest `data-board` attribute names. */
export function BoardArt({ orientation, look }: { orientation: Color; look: BoardLook }): VNode {
  const pieces = look.pieceSet;
  const art = useMemo(() => boardArt({ flipped: orientation === "black", pieces }), [orientation, pieces]);
  return (
    <svg class="board-art" viewBox={`0 0 ${BOARD_WIDTH} ${BOARD_HEIGHT}`} aria-hidden="true">
      <path class="board-lines" stroke-width="2" d={art.grid + art.marks} />
      <path class="board-lines" stroke-width="4.5" d={art.frame} />
      <path class="board-river" d={art.river} />
      <path class="board-numbers" d={art.numbers} />
      {look.coordinates && <Coordinates flipped={orientation === "black"} />}
    </svg>
  );
}
