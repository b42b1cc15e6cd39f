export type { AnimationOptions } from "./animation.ts";
export { drawBmp, drawGif, drawPng } from "./pictures.ts";
export type { PieceSet } from "./piece-art.ts";
export { loadRenderer } from "./raster.ts";
export { type DiagramOptions, type DiagramStyle, drawSvg } from "./svg.ts";
export { drawText, type TextOptions } from "./text.ts";
