// Reads pictures of queens back with decoders that the product does not use.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export interface Decoded {
  width: number;
  /** Four bytes a pixel, of which `red` is the red one. */
  data: Uint8Array;
  red: number;
}

export function decodeStill(bytes: Buffer, format: "png" | "bmp"): Decoded {
  if (format === "png") return { ...require("pngjs").PNG.sync.read(bytes), red: 0 };
  // This decoder looks for the pixels after the oldest header, and not where the file says that they are.
  const pixels = bytes.subarray(bytes.readUInt32LE(10));
  return { ...require("bmp-js").decode(Buffer.concat([bytes.subarray(0, 54), pixels])), red: 3 };
}

/** Each frame as it appears on the screen. */
export function decodeFilm(bytes: Buffer): Decoded[] {
  const reader = new (require("omggif").GifReader)(bytes);
  const screen = new Uint8Array(4 * reader.width * reader.height);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, screen);
    return { width: reader.width, data: screen.slice(), red: 0 };
  });
}

/** The squares, as "row,column", whose middle is as dark as a queen. */
export function queensIn({ width, data, red }: Decoded, size: number): string[] {
  const middle = (index: number): number => Math.floor(((index + 0.5) * width) / size);
  const indices = [...Array(size).keys()];
  return indices.flatMap((row) =>
    indices
      .filter((column) => data[4 * (middle(row) * width + middle(column)) + red] < 70)
      .map((column) => `${row},${column}`),
  );
}

/** A line of `qiju queens list` in the form of `queensIn`. */
export function squaresOf(line: string): string[] {
  return line
    .trim()
    .split(" ")
    .map((column, row) => `${row},${column}`);
}
