import { animate } from "../../../diagram/animation.ts";
import type { Pixels } from "../../../diagram/pixels.ts";
import { type DiagramOptions, type DiagramStyle, drawSvg } from "../../../diagram/svg.ts";
import { fileStem, gameTitle } from "../../files/describe.ts";
import { userLook } from "../../game-view/look.tsx";
import { download, svgAddress } from "../../ui/download.ts";
import type { Study } from "./study.ts";

const PNG_WIDTH = 1150;

/** The browser draws, which spares the app the megabyte of the library's own renderer. */
async function paint(svg: string): Promise<OffscreenCanvasRenderingContext2D> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  return context;
}

function lookOf(study: Study, style: DiagramStyle): DiagramOptions {
  return { flipped: study.orientation.value === "black", pieces: userLook.value.pieceSet, style };
}

function fileName({ game, fen }: Study, extension: string): string {
  return `${fileStem(gameTitle({ tags: game.tags, fen }))}.${extension}`;
}

/** Saves the position on the board, the way up that it is shown. */
export async function savePicture(study: Study, format: "png" | "svg", style: DiagramStyle): Promise<void> {
  const svg = drawSvg(study.position.value, {
    ...lookOf(study, style),
    lastMove: study.cursor.value.move || undefined,
    width: format === "png" ? PNG_WIDTH : undefined,
  });
  const content = format === "png" ? await (await paint(svg)).canvas.convertToBlob() : svg;
  download(fileName(study, format), content, "image/svg+xml");
}

/** Saves the whole line that passes through the position on the board, as a GIF. */
export async function saveAnimation(
  study: Study,
  style: DiagramStyle,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<void> {
  async function rasterize(svg: string): Promise<Pixels> {
    const context = await paint(svg);
    signal.throwIfAborted();
    const { width, height } = context.canvas;
    return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
  }
  const moves = study.game.lineThrough().map(({ move }) => move);
  const gif = await animate(study.game.start, moves, { ...lookOf(study, style), onProgress }, rasterize);
  download(fileName(study, "gif"), gif, "image/gif");
}
