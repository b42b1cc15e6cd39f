import "./art.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { boardArt, fileNumbers } from "../../diagram/board-art.ts";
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
function Letters({ flipped }: { flipped: boolean }): VNode {
  return (
    <g class="board-coordinates">
      {[..."abcdefghi"].map((file) => (
        <text key={file} x={pointXY(`${file}0`, flipped).x} y={BOARD_HEIGHT - 12}>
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

/** Each side's ranks, from 1 at its own edge, on its left. */
function Ranks(): VNode {
  return (
    <g class="board-coordinates">
      {Array.from({ length: 10 }, (_, row) => (
        <g key={row} transform={`translate(0 ${pointXY(`a${row}`, false).y + 7})`}>
          {/* 10 is too wide to stand beside a piece. */}
          <text x={row === 9 ? 14 : 9} y={row === 9 ? -42 : 0}>
            {row + 1}
          </text>
          <text x={BOARD_WIDTH - (row === 0 ? 14 : 9)} y={row === 0 ? 46 : 0}>
            {10 - row}
          </text>
        </g>
      ))}
    </g>
  );
}

/** The empty board, in the style that the nearest `data-board` attribute names. */
export function BoardArt({ orientation, look }: { orientation: Color; look: BoardLook }): VNode {
  const { pieceSet: pieces, files } = look;
  const flipped = orientation === "black";
  const art = useMemo(() => boardArt({ flipped, pieces }), [flipped, pieces]);
  const numbers = useMemo(() => fileNumbers(flipped, files === "digits"), [flipped, files]);
  return (
    <svg class="board-art" viewBox={`0 0 ${BOARD_WIDTH} ${BOARD_HEIGHT}`} aria-hidden="true">
      <path class="board-lines" stroke-width="2" d={art.grid + art.marks} />
      <path class="board-lines" stroke-width="4.5" d={art.frame} />
      <path class="board-river" d={art.river} />
      {files !== "letters" && <path class="board-numbers" d={numbers} />}
      {look.coordinates && (files === "letters" ? <Letters flipped={flipped} /> : <Ranks />)}
    </svg>
  );
}
