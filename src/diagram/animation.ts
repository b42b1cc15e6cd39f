import { InputError } from "../base/errors.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import { encodeGif, type Frame } from "./gif.ts";
import type { Pixels } from "./pixels.ts";
import { type DiagramOptions, drawSvg } from "./svg.ts";

export interface AnimationOptions extends Omit<DiagramOptions, "lastMove"> {
  /** How long each move is shown, from 20 to 60,000; 1,000 if absent. The last is shown three times as long. */
  delayMs?: number;
  onProgress?: (share: number) => void;
}

export const MIN_DELAY_MS = 20;
export const MAX_DELAY_MS = 60_000;
const MAX_PLIES = 2000;

/** `drawGif`, with the pixels of each frame drawn by the caller. */
export async function animate(
  start: Position,
  moves: readonly Move[],
  { delayMs = 1000, onProgress, width = 460, ...options }: AnimationOptions,
  rasterize: (svg: string) => Promise<Pixels>,
): Promise<Uint8Array> {
  if (moves.length > MAX_PLIES) {
    throw new InputError(
      "diagram.length",
      `an animation has at most ${MAX_PLIES} plies, not ${moves.length}`,
    );
  }
  if (!(delayMs >= MIN_DELAY_MS && delayMs <= MAX_DELAY_MS)) {
    throw new InputError("diagram.option", `the delay must be from ${MIN_DELAY_MS} to ${MAX_DELAY_MS} ms`);
  }
  const positions = [start];
  for (const move of moves) positions.push(positions[positions.length - 1].play(move));
  const svgAt = (ply: number): string =>
    drawSvg(positions[ply], { ...options, width, lastMove: moves[ply - 1] });
  async function* frames(): AsyncGenerator<Frame> {
    for (let ply = 0; ply <= moves.length; ply++) {
      yield { pixels: await rasterize(svgAt(ply)), delayMs: ply === moves.length ? 3 * delayMs : delayMs };
      onProgress?.((ply + 1) / positions.length);
    }
  }
  // The position after the first move has every colour, with that of the marks.
  return encodeGif(frames(), [await rasterize(svgAt(Math.min(1, moves.length)))]);
}
