import * as gifenc from "gifenc";
import type { Pixels } from "./pixels.ts";

// A bundler gives the package's names directly, and Node gives them under `default`.
const { GIFEncoder, applyPalette, quantize } = (
  Reflect.get(gifenc, "quantize") ? gifenc : Reflect.get(gifenc, "default")
) as typeof gifenc;

const TRANSPARENT = 255;
/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;

export interface Frame {
  pixels: Pixels;
  delayMs: number;
}

/** The quantiser reads whole buffers, so it must be given an array that owns its buffer. */
function joined(pictures: readonly Pixels[]): Uint8Array {
  const all = new Uint8Array(pictures.reduce((sum, { data }) => sum + data.length, 0));
  let at = 0;
  for (const { data } of pictures) {
    all.set(data, at);
    at += data.length;
  }
  return all;
}

/**
 * A looping animation of frames of one size. Its colours are chosen from `samples`, which should together
 * show every colour. Each frame stores only what changed.
 */
export async function encodeGif(
  frames: Iterable<Frame> | AsyncIterable<Frame>,
  samples: readonly Pixels[],
): Promise<Uint8Array> {
  const palette = quantize(joined(samples), TRANSPARENT);
  const fullPalette = Array.from({ length: 256 }, (_, i) => palette[i] ?? [0, 0, 0]);
  const encoder = GIFEncoder();
  let shown: Uint8Array | undefined;
  for await (const { pixels, delayMs } of frames) {
    const indices = applyPalette(joined([pixels]), palette);
    const changes = indices.slice();
    if (shown) for (let i = 0; i < changes.length; i++) if (shown[i] === changes[i]) changes[i] = TRANSPARENT;
    encoder.writeFrame(changes, pixels.width, pixels.height, {
      palette: shown ? undefined : fullPalette,
      delay: delayMs,
      transparent: shown !== undefined,
      transparentIndex: TRANSPARENT,
      dispose: KEEP,
    });
    shown = indices;
  }
  encoder.finish();
  return encoder.bytes();
}
