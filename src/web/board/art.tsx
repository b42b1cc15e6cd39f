import type { VNode } from "preact";
import type { Color, Piece } from "../../rules/types.ts";

const CHARACTERS = {
  red: { general: "帥", advisor: "仕", elephant: "相", horse: "傌", chariot: "俥", cannon: "炮", pawn: "兵" },
  black: {
    general: "將",
    advisor: "士",
    elephant: "象",
    horse: "馬",
    chariot: "車",
    cannon: "砲",
    pawn: "卒",
  },
};

/** One piece in the chosen set. It fills the width that it is given. */
export function PieceArt({ piece }: { piece: Piece }): VNode {
  return (
    <svg class="piece-art" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="45" fill="#fbf0d9" stroke="#8a6a3a" />
      <text y="20" font-size="56" text-anchor="middle" fill={piece.color === "red" ? "#b3261e" : "#222"}>
        {CHARACTERS[piece.color][piece.role]}
      </text>
    </svg>
  );
}

export function BoardArt(_: { orientation: Color }): VNode {
  const ranks = Array.from({ length: 10 }, (_, i) => `M70 ${90 + 100 * i}h800`);
  const files = Array.from({ length: 9 }, (_, i) => `M${70 + 100 * i} 90v400m0 100v400`);
  return (
    <svg class="board-art" viewBox="0 0 940 1080" aria-hidden="true">
      <rect width="940" height="1080" fill="#e9c88e" />
      <path d={ranks.join("") + files.join("")} stroke="#6b4a22" stroke-width="2" />
    </svg>
  );
}
