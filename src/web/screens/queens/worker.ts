import { expose } from "comlink";
import type { Pixels } from "../../../diagram/pixels.ts";
import { drawQueens, drawQueensSearch, type StillFormat } from "../../../diagram/queens.ts";
import type { Constraints } from "../../../queens/board.ts";
import { completeSolution } from "../../../queens/complete.ts";
import { countPart } from "../../../queens/count.ts";
import { listSolutions, solutionAt } from "../../../queens/list.ts";
import { PALETTE } from "../../../queens/picture.ts";
import { LAYERS, type Scene, SQUARE, sceneLayers } from "../../../queens/scene.ts";
import { QueensSearch } from "../../../queens/search.ts";

const BATCH_MS = 40;
/** The page takes a batch in within one frame. */
const MAX_BATCH = 10_000;

function paint(scene: Scene, width: number): Pixels {
  const context = new OffscreenCanvas(width, width).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw in the background");
  const layers = sceneLayers(scene);
  const scale = width / (scene.size * SQUARE);
  context.scale(scale, scale);
  for (const layer of LAYERS) {
    [context.fillStyle, context.globalAlpha] = PALETTE[layer];
    context.fill(new Path2D(layers[layer]));
  }
  return { width, height: width, data: new Uint8Array(context.getImageData(0, 0, width, width).data.buffer) };
}

let listing: Iterator<number[]> | undefined;

const api = {
  countPart,
  completeSolution,
  solutionAt,

  /** The next solutions of the list, end to end; none once it is used up. A worker makes one list. */
  listMore(size: number, constraints: Constraints): Uint8Array {
    listing ??= completeSolution(size, constraints) ? listSolutions(size, constraints) : [].values();
    const batch = new Uint8Array(MAX_BATCH * size);
    const until = performance.now() + BATCH_MS;
    let end = 0;
    while (end < batch.length && (end === 0 || performance.now() < until)) {
      const { done, value } = listing.next();
      if (done) break;
      batch.set(value, end);
      end += size;
    }
    return batch.slice(0, end);
  },

  drawStill: (scene: Scene, format: StillFormat): Promise<Uint8Array> => drawQueens(scene, format, paint),

  async drawFilm(
    size: number,
    constraints: Constraints,
    onProgress: (share: number) => void,
  ): Promise<{ gif: Uint8Array; whole: boolean }> {
    const search = new QueensSearch(size, constraints);
    const gif = await drawQueensSearch(search, constraints, paint, onProgress);
    return { gif, whole: search.kind === "solution" || search.kind === "done" };
  },
};

export type QueensApi = typeof api;

expose(api);
