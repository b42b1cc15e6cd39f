import type { Position } from "../rules/position.ts";
import type { Move, Setup } from "../rules/types.ts";
import { type AnimationOptions, animate } from "./animation.ts";
import { encodeBmp, encodePng } from "./pixels.ts";
import { rasterize } from "./raster.ts";
import { type DiagramOptions, drawSvg } from "./svg.ts";

/** A PNG file. Rejects as `drawSvg` throws. In a browser, call `loadRenderer` first. */
export async function drawPng(setup: Setup, options?: DiagramOptions): Promise<Uint8Array> {
  return encodePng(await rasterize(drawSvg(setup, options)));
}

/** A BMP file. Rejects as `drawSvg` throws. In a browser, call `loadRenderer` first. */
export async function drawBmp(setup: Setup, options?: DiagramOptions): Promise<Uint8Array> {
  return encodeBmp(await rasterize(drawSvg(setup, options)));
}

/**
 * A game as an animated GIF, 460 pixels wide by default. Rejects with an `InputError` for an illegal move, a
 * bad option or more than 2,000 plies. In a browser, call `loadRenderer` first.
 */
export function drawGif(
  start: Position,
  moves: readonly Move[],
  options: AnimationOptions = {},
): Promise<Uint8Array> {
  return animate(start, moves, options, rasterize);
}
