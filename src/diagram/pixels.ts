import { encode as bmp } from "fast-bmp";
import { encode as png } from "fast-png";

/** An opaque picture: red, green, blue and alpha for each pixel, in rows from the top. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Without alpha, which some programs misread in a BMP. */
function trueColour({ width, height, data }: Pixels) {
  const colours = new Uint8Array(3 * width * height);
  for (let at = 0; at < colours.length; at++) colours[at] = data[at + Math.floor(at / 3)];
  return { width, height, data: colours, channels: 3, components: 3, bitsPerPixel: 24 };
}

export const encodePng = (pixels: Pixels): Uint8Array => png(trueColour(pixels), { zlib: { level: 6 } });

export const encodeBmp = (pixels: Pixels): Uint8Array => bmp(trueColour(pixels));
