import { FEATURES, SIDE_FEATURES } from "../nnue/features.ts";
import { outputWidth, type Shape } from "../nnue/network.ts";
import { RELATIONS, relationTables } from "../nnue/relations.ts";

/** Where each part of a model's parameters starts. The hidden weights and their biases start at 0. */
export interface Layout {
  readonly output: number;
  /** Output weights that all buckets share, which lets a rare bucket learn from the others. */
  readonly sharedOutput: number;
  readonly bias: number;
  readonly linear: number;
  /** A row of twice `relationWidth` for each relation, and then for each family of relations. */
  readonly relations: number;
  readonly families: number;
  readonly second: number;
  readonly size: number;
}

export function layoutOf(shape: Shape): Layout {
  const { width, buckets, relationWidth, secondWidth } = shape;
  const families = 1 + Math.max(...relationTables().families);
  let size = (FEATURES + 1) * width;
  const part = (length: number): number => {
    size += length;
    return size - length;
  };
  return {
    output: part(buckets * outputWidth(shape)),
    sharedOutput: part(outputWidth(shape)),
    bias: part(32),
    linear: part(32 * Math.ceil(SIDE_FEATURES / 32)),
    relations: part(RELATIONS * 2 * relationWidth),
    families: part(families * 2 * relationWidth),
    second: part((2 * relationWidth + 1) * secondWidth),
    size,
  };
}
