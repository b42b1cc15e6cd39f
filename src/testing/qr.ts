import jsQR from "jsqr";

const SCALE = 4;

/** What a scanner reads in a grid of squares, where true is dark. */
export function scanQr(rows: readonly (readonly boolean[])[]): string | undefined {
  const [width, height] = [rows[0].length * SCALE, rows.length * SCALE];
  const pixels = Uint8ClampedArray.from({ length: 4 * width * height }, (_, i) =>
    rows[Math.floor((i >> 2) / width / SCALE)][Math.floor(((i >> 2) % width) / SCALE)] ? 0 : 255,
  );
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}
