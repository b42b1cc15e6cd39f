import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { parseFen, parseSetup } from "../notation/fen.ts";
import { Position } from "../rules/position.ts";
import { decodeStill } from "../testing/queens-pictures.ts";
import { BOARD_WIDTH, pointXY } from "./geometry.ts";
import { drawBmp, drawGif, drawPng, drawSvg, drawText } from "./index.ts";
import { PIECE_SETS, pieceGlyph } from "./piece-art.ts";

const start = Position.initial();
const MOVES = ["h2e2", "h9g7", "e2e6", "g7e6"];
const SQUARES = [..."abcdefghi"].flatMap((file) => Array.from({ length: 10 }, (_, rank) => file + rank));

/** Whose piece a picture shows on each point, judged by the ink near it. */
function colorsSeen(rgba: Uint8Array, width: number, flipped = false) {
  const scale = width / BOARD_WIDTH;
  return SQUARES.map((square) => {
    const { x, y } = pointXY(square, flipped);
    const ink = { red: 0, black: 0 };
    for (let dy = -24; dy <= 24; dy += 2) {
      for (let dx = -24; dx <= 24; dx += 2) {
        const at = 4 * (Math.floor((y + dy) * scale) * width + Math.floor((x + dx) * scale));
        if (rgba[at] > 160 && rgba[at + 1] < 70) ink.red++;
        if (rgba[at] < 60 && rgba[at + 2] < 70) ink.black++;
      }
    }
    return ink.red > 10 ? "red" : ink.black > 10 ? "black" : undefined;
  });
}
const colorsOf = (position: Position) => SQUARES.map((square) => position.pieceAt(square)?.color);

test("flipping turns the board round", () => {
  expect(pointXY("h2", true)).toEqual(pointXY("b7"));
});

test.each(PIECE_SETS)("the %s set tells all seven pieces apart", (set) => {
  const glyphs = start.pieces.filter(({ color }) => color === "red").map((piece) => pieceGlyph(piece, set));
  expect(new Set(glyphs.filter((path) => path?.startsWith("M"))).size).toBe(7);
});

describe("pictures, read by other decoders", () => {
  const position = start.play("h2e2").play("b9a7");

  test.each(PIECE_SETS)("a PNG in the %s set shows each piece on its point", async (pieces) => {
    const flipped = pieces === "pictures";
    const png = PNG.sync.read(Buffer.from(await drawPng(position, { pieces, flipped })));
    expect([png.width, png.height]).toEqual([690, 810]);
    expect(colorsSeen(png.data, png.width, flipped)).toEqual(colorsOf(position));
  });

  test("a BMP whose rows need padding has the PNG's pixels", async () => {
    const png = PNG.sync.read(Buffer.from(await drawPng(position, { width: 201 })));
    const { data, width } = decodeStill(Buffer.from(await drawBmp(position, { width: 201 })), "bmp");
    // This decoder gives alpha, blue, green, red.
    const rgba = Buffer.from(data)
      .swap32()
      .map((byte, i) => (i % 4 === 3 ? 255 : byte));
    expect([width, png.data.equals(rgba)]).toEqual([201, true]);
  });

  test("a GIF shows each position in turn, and loops", async () => {
    const gif = new GifReader(Buffer.from(await drawGif(start, MOVES, { delayMs: 500 })));
    const canvas = new Uint8Array(4 * gif.width * gif.height);
    expect([gif.numFrames(), gif.loopCount(), gif.frameInfo(0).delay, gif.frameInfo(4).delay]).toEqual([
      5, 0, 50, 150,
    ]);
    for (let ply = 0; ply <= MOVES.length; ply++) {
      gif.decodeAndBlitFrameRGBA(ply, canvas);
      expect(colorsSeen(canvas, gif.width)).toEqual(
        colorsOf(MOVES.slice(0, ply).reduce((at, move) => at.play(move), start)),
      );
    }
  });
});

test("an SVG needs no font, may show an impossible setup, and lets no markup in", () => {
  const svg = drawSvg(parseSetup("9/9/9/9/4P4/9/9/9/9/9 w"));
  expect([svg.match(/<use /g)?.length, svg.includes("<text")]).toEqual([1, false]);
  const markup = '"><script>' as never;
  for (const key of ["pieces", "style", "lastMove", "width"]) {
    expect(() => drawSvg(start, { [key]: markup })).toThrow(
      expect.objectContaining({ code: "diagram.option" }),
    );
  }
  expect(() => drawSvg({ pieces: [], turn: markup })).toThrow("is not a side");
});

test("an animation refuses an illegal move and an endless game", async () => {
  await expect(drawGif(start, ["h2h8"])).rejects.toThrow("h2h8 is illegal");
  await expect(drawGif(start, Array(2001).fill("h2e2"))).rejects.toThrow("at most 2000");
});

describe("text", () => {
  const position = parseFen("3k5/9/9/9/9/9/9/4C4/9/4K4 b");

  test("shows the pieces, the last move and both kinds of coordinates", () => {
    const lines = drawText(position, { lastMove: "h2e2" }).split("\n");
    expect([0, 1, 15, 20, 21].map((index) => lines[index])).toEqual([
      "   1   2   3   4   5   6   7   8   9",
      "9  +---+---+--[將]-+---+---+---+---+",
      "2  +---+---+---+--(炮)-+---+---*---+",
      "   九  八  七  六  五  四  三  二  一",
      "   a   b   c   d   e   f   g   h   i",
    ]);
  });

  test("is turned round when flipped, and is ASCII with letters for pieces", () => {
    const text = drawText(position, { flipped: true, pieces: "pictures" });
    expect(text.split("\n")[19]).toBe("9  +---+---+---+---+--[k ]-+---+---+");
    expect(text).toMatch(/^[ -~\n]+$/);
  });
});
