import { InputError } from "../base/errors.ts";
import { encodeMove } from "../rules/codes.ts";
import { findSetupProblems } from "../rules/setup.ts";
import type { Move, Piece, Setup } from "../rules/types.ts";
import { boardArt } from "./board-art.ts";
import { BOARD_HEIGHT, BOARD_WIDTH, PIECE_RADIUS, pointXY } from "./geometry.ts";
import { PIECE_SETS, type PieceSet, pieceGlyph } from "./piece-art.ts";

export type DiagramStyle = "wood" | "print";

export interface DiagramOptions {
  /** Puts Black at the bottom. */
  flipped?: boolean;
  /** "traditional" if absent. */
  pieces?: PieceSet;
  /** "wood" if absent; "print" is black and white, for books and handouts. */
  style?: DiagramStyle;
  /** A move whose two points are marked. */
  lastMove?: Move;
  /** In pixels, from 90 to 4,000; 690 if absent. */
  width?: number;
}

export const DIAGRAM_STYLES: readonly DiagramStyle[] = ["wood", "print"];
export const MIN_WIDTH = 90;
export const MAX_WIDTH = 4000;

interface Palette {
  board: string;
  lines: string;
  highlight: string;
  rim: string;
  red: { face: string; ink: string };
  black: { face: string; ink: string };
}

const PALETTES: Record<DiagramStyle, Palette> = {
  wood: {
    board: "#ecd09c",
    lines: "#6b4a26",
    highlight: "#1f6fb5",
    rim: "#8a6534",
    red: { face: "#fdf3dc", ink: "#b8231c" },
    black: { face: "#fdf3dc", ink: "#22262a" },
  },
  print: {
    board: "#fff",
    lines: "#000",
    highlight: "#000",
    rim: "#000",
    red: { face: "#fff", ink: "#000" },
    black: { face: "#000", ink: "#fff" },
  },
};

/** Throws an `InputError` for a malformed setup or option. */
export function refuseUndrawable(setup: Setup, { pieces, style, lastMove, width }: DiagramOptions): void {
  const refuse = (message: string): never => {
    throw new InputError("diagram.option", message);
  };
  const malformed = findSetupProblems(setup).find(({ code }) => code === "setup.malformed");
  if (malformed) throw new InputError(malformed.code, malformed.message);
  if (pieces && !PIECE_SETS.includes(pieces)) refuse(`the pieces must be one of ${PIECE_SETS.join(", ")}`);
  if (style && !DIAGRAM_STYLES.includes(style))
    refuse(`the style must be one of ${DIAGRAM_STYLES.join(", ")}`);
  if (lastMove && !encodeMove(lastMove)) refuse("the last move must be two points, as in h2e2");
  if (width !== undefined && !(Number.isInteger(width) && width >= MIN_WIDTH && width <= MAX_WIDTH)) {
    refuse(`the width must be a whole number from ${MIN_WIDTH} to ${MAX_WIDTH}`);
  }
}

export function drawPiece(piece: Piece, set: PieceSet, style: DiagramStyle): string {
  const { rim, [piece.color]: colors } = PALETTES[style];
  return [
    style === "wood" ? `<circle cx="1.5" cy="4" r="${PIECE_RADIUS}" fill="#3a2408" fill-opacity=".35"/>` : "",
    `<circle r="${PIECE_RADIUS - 1}" fill="${colors.face}" stroke="${rim}" stroke-width="2"/>`,
    `<circle r="${PIECE_RADIUS - 7}" fill="none" stroke="${colors.ink}" stroke-width="1.8"/>`,
    `<path fill="${colors.ink}" stroke="${colors.ink}" stroke-width="${set === "pictures" ? 0 : 1}" d="${pieceGlyph(piece, set)}"/>`,
  ].join("");
}

export function drawLastMove(move: Move, flipped: boolean, color: string): string {
  const from = pointXY(move.slice(0, 2), flipped);
  const to = pointXY(move.slice(2), flipped);
  return (
    `<circle cx="${from.x}" cy="${from.y}" r="13" fill="${color}"/>` +
    `<circle cx="${to.x}" cy="${to.y}" r="${PIECE_RADIUS + 3}" fill="none" stroke="${color}" stroke-width="6"/>`
  );
}

export function drawEmptyBoard({
  flipped,
  pieces,
  style,
}: Required<Pick<DiagramOptions, "flipped" | "pieces" | "style">>): string {
  const palette = PALETTES[style];
  const art = boardArt({ flipped, pieces });
  return [
    `<rect width="${BOARD_WIDTH}" height="${BOARD_HEIGHT}" fill="${palette.board}"/>`,
    `<path d="${art.grid}${art.marks}" fill="none" stroke="${palette.lines}" stroke-width="2.2"/>`,
    `<path d="${art.frame}" fill="none" stroke="${palette.lines}" stroke-width="5"/>`,
    `<path d="${art.river}${art.numbers}" fill="${palette.lines}"/>`,
  ].join("\n");
}

/**
 * A position, or any other setup, as an SVG document that needs no font. Throws an `InputError` for an
 * option that is out of range.
 */
export function drawSvg(setup: Setup, options: DiagramOptions = {}): string {
  refuseUndrawable(setup, options);
  const { flipped = false, pieces = "traditional", style = "wood", lastMove, width = 690 } = options;
  const palette = PALETTES[style];
  const shapes = new Map<string, string>();
  const placed = setup.pieces.map((piece) => {
    // The name holds all that the shape depends on, so that several diagrams can share one page.
    const id = `${style}-${pieces}-${piece.color}-${piece.role}`;
    shapes.set(id, `<g id="${id}">${drawPiece(piece, pieces, style)}</g>`);
    const { x, y } = pointXY(piece.square, flipped);
    return `<use xlink:href="#${id}" x="${x}" y="${y}"/>`;
  });
  const height = Math.round((width * BOARD_HEIGHT) / BOARD_WIDTH);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}" height="${height}" viewBox="0 0 ${BOARD_WIDTH} ${BOARD_HEIGHT}" preserveAspectRatio="xMidYMid slice" role="img" aria-label="Xiangqi board, ${setup.turn} to move">`,
    `<defs>${[...shapes.values()].join("\n")}</defs>`,
    drawEmptyBoard({ flipped, pieces, style }),
    ...placed,
    `${lastMove ? drawLastMove(lastMove, flipped, palette.highlight) : ""}</svg>\n`,
  ].join("\n");
}
