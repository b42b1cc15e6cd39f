import type { Color, Move, Setup } from "../../rules/types.ts";
import { BOARD_HEIGHT, BOARD_WIDTH, pointXY } from "../geometry.ts";
import type { PieceSet } from "../piece-art.ts";
import { drawEmptyBoard, drawLastMove, drawPiece } from "../svg.ts";
import { html, type Markup } from "./markup.ts";
import type { Words } from "./words.ts";

/** The side at the bottom of each diagram. "mover" is the solver of a puzzle, and Red in a game. */
export type Bottom = Color | "mover";

export const BOTTOMS: readonly Bottom[] = ["red", "black", "mover"];

/** The diagrams of one document. They share their outlines, so that each adds only a kilobyte or so. */
export class Figures {
  private readonly shapes = new Map<string, Markup>();
  private readonly pieces: PieceSet;
  private readonly words: Words;

  constructor(pieces: PieceSet, words: Words) {
    this.pieces = pieces;
    this.words = words;
  }

  draw(setup: Setup, flipped: boolean, lastMove?: Move): Markup {
    const { pieces } = this;
    const board = this.share(flipped ? "flipped" : "board", () =>
      drawEmptyBoard({ flipped, pieces, style: "print" }),
    );
    const placed = setup.pieces.map((piece) => {
      const id = this.share(`${piece.color}-${piece.role}`, () => drawPiece(piece, pieces, "print"));
      const { x, y } = pointXY(piece.square, flipped);
      return html`<use href="#${id}" x="${x}" y="${y}"/>`;
    });
    const mark = html([lastMove ? drawLastMove(lastMove, flipped, "#000") : ""]);
    const label = this.words.toMove[setup.turn];
    return html`<svg class="diagram" viewBox="0 0 ${BOARD_WIDTH} ${BOARD_HEIGHT}" role="img" aria-label="${label}"><use href="#${board}"/>${placed}${mark}</svg>`;
  }

  /** What the diagrams drawn so far refer to. */
  definitions(): Markup {
    return html`<svg class="shapes" aria-hidden="true"><defs>${[...this.shapes.values()]}</defs></svg>`;
  }

  private share(id: string, draw: () => string): string {
    if (!this.shapes.has(id)) this.shapes.set(id, html`<g id="${id}">${html([draw()])}</g>`);
    return id;
  }
}
