import { drawSvg } from "../../../diagram/svg.ts";
import { fileStem, gameTitle } from "../../files/describe.ts";
import { userLook } from "../../game-view/look.tsx";
import { download, svgAddress } from "../../ui/download.ts";
import type { Study } from "./study.ts";

const PNG_WIDTH = 1150;

async function rasterize(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

/** Saves the position on the board, the way up that it is shown. */
export async function savePicture(study: Study, format: "png" | "svg"): Promise<void> {
  const svg = drawSvg(study.position.value, {
    flipped: study.orientation.value === "black",
    pieces: userLook.value.pieceSet,
    lastMove: study.cursor.value.move || undefined,
    width: format === "png" ? PNG_WIDTH : undefined,
  });
  const name = `${fileStem(gameTitle({ tags: study.game.tags, fen: study.fen }))}.${format}`;
  download(name, format === "png" ? await rasterize(svg) : svg, "image/svg+xml");
}
