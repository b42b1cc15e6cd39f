import { encode } from "fast-bmp";
import { zlibSync } from "fflate";
import { crc32, viewOf } from "../rules/container.ts";

/** An opaque picture: red, green, blue and alpha for each pixel, in rows from the top. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Red, green and blue, with `gap` zero bytes before each row. */
function dropAlpha({ width, height, data }: Pixels, gap: number): Uint8Array {
  const rgb = new Uint8Array((3 * width + gap) * height);
  for (let row = 0, from = 0, to = 0; row < height; row++) {
    to += gap;
    for (let column = 0; column < width; column++, from++) {
      rgb[to++] = data[from++];
      rgb[to++] = data[from++];
      rgb[to++] = data[from++];
    }
  }
  return rgb;
}

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length, name and checksum. */
const CHUNK_OVERHEAD = 12;

export function encodePng(pixels: Pixels): Uint8Array {
  // After the size: 8 bits a channel, in true colour.
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0);
  viewOf(header).setUint32(0, pixels.width);
  viewOf(header).setUint32(4, pixels.height);
  // The zero before each row says that it is unfiltered, which suits flat colours.
  const chunks = Object.entries({
    IHDR: header,
    IDAT: zlibSync(dropAlpha(pixels, 1)),
    IEND: new Uint8Array(),
  });
  let at = PNG_SIGNATURE.length;
  const file = new Uint8Array(chunks.reduce((sum, [, body]) => sum + CHUNK_OVERHEAD + body.length, at));
  file.set(PNG_SIGNATURE);
  for (const [name, body] of chunks) {
    const end = at + 8 + body.length;
    viewOf(file).setUint32(at, body.length);
    file.set(new TextEncoder().encode(name), at + 4);
    file.set(body, at + 8);
    viewOf(file).setUint32(end, crc32(file.subarray(at + 4, end)));
    at = end + 4;
  }
  return file;
}

/** 24 bits a pixel, which the oldest programs read. */
export function encodeBmp(pixels: Pixels): Uint8Array {
  const { width, height } = pixels;
  return encode({ width, height, channels: 3, bitsPerPixel: 24, data: dropAlpha(pixels, 0) });
}
