import { zlibSync } from "fflate";
import { crc32, viewOf } from "../base/container.ts";

/** An opaque picture: red, green, blue and alpha for each pixel, in rows from the top. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Rows of red, green and blue. The zero before each says that it is unfiltered, which suits flat colours. */
function pngRows({ width, height, data }: Pixels): Uint8Array {
  const rows = new Uint8Array((3 * width + 1) * height);
  for (let row = 0, from = 0, to = 1; row < height; row++, to++) {
    for (let column = 0; column < width; column++, from++) {
      rows[to++] = data[from++];
      rows[to++] = data[from++];
      rows[to++] = data[from++];
    }
  }
  return rows;
}

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length, name and checksum. */
const CHUNK_OVERHEAD = 12;

export function encodePng(pixels: Pixels): Uint8Array {
  // After the size: 8 bits a channel, in true colour.
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0);
  viewOf(header).setUint32(0, pixels.width);
  viewOf(header).setUint32(4, pixels.height);
  const chunks = Object.entries({
    IHDR: header,
    IDAT: zlibSync(pngRows(pixels)),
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

const BMP_INFO_BYTES = 40;
const BMP_HEADER_BYTES = 14 + BMP_INFO_BYTES;

/** 24 bits a pixel under the Windows 3 header: some programs misread the later ones. */
export function encodeBmp({ width, height, data }: Pixels): Uint8Array {
  const stride = (3 * width + 3) & ~3;
  const file = new Uint8Array(BMP_HEADER_BYTES + stride * height);
  const planesAndBits = 1 | (24 << 16);
  const fields = [
    file.length,
    0,
    BMP_HEADER_BYTES,
    BMP_INFO_BYTES,
    width,
    height,
    planesAndBits,
    0,
    stride * height,
  ];
  file.set(new TextEncoder().encode("BM"));
  for (const [index, value] of fields.entries()) viewOf(file).setUint32(2 + 4 * index, value, true);
  // Rows run from the bottom, and each pixel is blue, green, red.
  for (let row = 0, from = 0; row < height; row++) {
    let to = BMP_HEADER_BYTES + (height - 1 - row) * stride;
    for (let column = 0; column < width; column++, from += 4) {
      file[to++] = data[from + 2];
      file[to++] = data[from + 1];
      file[to++] = data[from];
    }
  }
  return file;
}
