import type { Random } from "../../src/base/random.ts";
import { formatFen } from "../../src/notation/fen.ts";
import { Board } from "../../src/rules/board.ts";
import { BLACK, encodeSquare, POINTS, pieceOf, RED, rankOf } from "../../src/rules/codes.ts";
import { canStand } from "../../src/rules/geometry.ts";
import type { Position } from "../../src/rules/position.ts";

/** Where a piece stands if its recipe does not say, so that positions look as they do in games. */
const USUAL: Record<string, string> = {
  K: "e0,e0,d0,f0",
  A: "e1,d0,f0",
  B: "e2,c0,g0",
  k: "e9,e9,e9,e9,d9,f9,d8,e8,f8",
  a: "e8,e8,e8,d9,f9,d9,f9,d7,f7",
  b: "e7,e7,c9,g9,c9,g9,a7,c5,g5",
};

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[Math.floor(random() * items.length)];

export const shortFen = (position: Position): string => formatFen(position).split(" ").slice(0, 2).join(" ");

/**
 * Makes boards with Red to move from a recipe such as "K k a? R N:c8,g8 p:2-4". A piece is a FEN letter, or one
 * of several; `?` leaves it out half the time; after a colon come its points, or its ranks. Each call of the
 * result overwrites the board of the last.
 */
export function scatterer(recipe: string, random: Random): () => Board {
  const parts = recipe.split(" ").map((part) => {
    const [letters, where] = part.replace("?", "").split(":");
    const choices = [...letters].map((letter) => {
      const [kind, side] = ["kabnrcp".indexOf(letter.toLowerCase()), letter < "a" ? RED : BLACK];
      const place = where ?? USUAL[letter] ?? "2-9";
      const [low, high] = place.split("-").map(Number);
      const points =
        high === undefined
          ? place.split(",").map(encodeSquare)
          : POINTS.filter((at) => rankOf(at) >= low && rankOf(at) <= high && canStand(side, kind, at));
      return { piece: pieceOf(side, kind), points };
    });
    return { choices, optional: part.includes("?") };
  });
  const board = new Board();
  return () => {
    for (;;) {
      board.clear();
      const placed = parts.every(({ choices, optional }) => {
        const { piece, points } = pick(choices, random);
        const point = pick(points, random);
        if (optional && (random() < 0.5 || board.squares[point])) return true;
        return !board.squares[point] && board.put(piece, point);
      });
      if (!placed) continue;
      board.begin(RED);
      if (!board.isAttacked(RED) && !board.isAttacked(BLACK)) return board;
    }
  };
}
