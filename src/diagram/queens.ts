// N-Queens boards as files.
import type { Constraints } from "../queens/board.ts";
import { pictureWidth, sceneSvg } from "../queens/picture.ts";
import type { Scene } from "../queens/scene.ts";
import type { QueensSearch, SearchStep } from "../queens/search.ts";
import { encodeGif, type Frame } from "./gif.ts";
import { encodeBmp, encodePng, type Pixels } from "./pixels.ts";

export type StillFormat = "svg" | "png" | "bmp";

/** Turns a scene into pixels: a browser has a canvas for that, and Node an SVG renderer. */
export type Painter = (scene: Scene, width: number) => Pixels | Promise<Pixels>;

export const MAX_FILM_FRAMES = 1000;
/** A longer film leaves out the rejected squares, which the shading shows anyway. */
const MAX_DETAILED_FRAMES = 300;
const FILM_WIDTH = 320;
const STEP_MS = 200;
const LAST_FRAME_MS = 2500;

export async function drawQueens(scene: Scene, format: StillFormat, paint: Painter): Promise<Uint8Array> {
  if (format === "svg") return new TextEncoder().encode(sceneSvg(scene));
  return (format === "png" ? encodePng : encodeBmp)(await paint(scene, pictureWidth(scene.size)));
}

function filmSteps(search: QueensSearch): SearchStep[] {
  const steps = [search.describe()];
  for (let frames = 1; frames < MAX_FILM_FRAMES && search.forward(); ) {
    steps.push(search.describe());
    if (search.kind === "solution") break;
    if (search.kind !== "reject") frames++;
  }
  return steps.length <= MAX_DETAILED_FRAMES ? steps : steps.filter(({ kind }) => kind !== "reject");
}

/** A GIF of the search, which it runs from where it stands to a solution, its end or the limit of frames. */
export async function drawQueensSearch(
  search: QueensSearch,
  constraints: Constraints,
  paint: Painter,
  onProgress?: (share: number) => void,
): Promise<Uint8Array> {
  const { size } = search;
  const steps = filmSteps(search);
  const pixelsOf = async (step: SearchStep): Promise<Pixels> =>
    paint({ ...constraints, size, queens: step.queens, step }, pictureWidth(size, FILM_WIDTH));
  async function* frames(): AsyncGenerator<Frame> {
    for (const [i, step] of steps.entries()) {
      yield { pixels: await pixelsOf(step), delayMs: i === steps.length - 1 ? LAST_FRAME_MS : STEP_MS };
      onProgress?.((i + 1) / steps.length);
    }
  }
  // One step of each kind shows every colour.
  const samples = new Map(steps.map((step) => [step.kind, step]));
  return encodeGif(frames(), await Promise.all([...samples.values()].map(pixelsOf)));
}
