import { bucketOf, FEATURE, phaseOf, SIDE_FEATURES } from "../nnue/features.ts";
import { outputWidth } from "../nnue/network.ts";
import { COUNTS_AT } from "../nnue/relation-layout.ts";
import { Board, SLOT_PIECE } from "../rules/board.ts";
import { mirrorPoint } from "../rules/codes.ts";
import type { Model } from "./model.ts";
import { SAMPLE_BYTES, SIDE_AT } from "./samples.ts";

/** Leaves an absent piece absent. */
const MIRRORED = Uint8Array.from({ length: 256 }, (_, point) => point && mirrorPoint(point));

/**
 * Takes samples forward and backward through a merged model, between `open` and `close`. It is quickest when each
 * sample differs little from the last.
 */
export class Pass {
  /** The part of the last logit that needs no relations. */
  roughLogit = 0;
  private readonly model: Model;
  private readonly points: Uint8Array;
  private readonly counts: Uint8Array;
  private side = 0;
  private bucket = 0;

  constructor(model: Model) {
    const { kernel, parameters, workspace, shape, at } = model;
    // The view ends at the desk, so that a table too large for it throws.
    const room = new Uint8Array(workspace.buffer, 0, model.desk);
    let free = workspace.byteOffset;
    const desk = new Uint8Array(workspace.buffer, model.desk);
    desk.set(new Board().state);
    const [features, slotPieces, points] = [FEATURE, SLOT_PIECE, new Uint8Array(32)].map(
      ({ buffer, byteLength }) => {
        const copy = room.subarray(free, free + byteLength);
        copy.set(new Uint8Array(buffer));
        free += byteLength;
        return copy;
      },
    );
    this.model = model;
    this.points = points;
    this.counts = desk.subarray(COUNTS_AT);
    kernel.setShape(shape.width, shape.relationWidth, shape.secondWidth, SIDE_FEATURES);
    kernel.setModel(
      parameters.byteOffset,
      parameters.byteLength,
      at.linear,
      at.relations,
      at.second,
      model.relations.byteOffset,
    );
    kernel.setWorkspace(features.byteOffset, slotPieces.byteOffset);
  }

  open(): void {
    this.model.kernel.open();
  }

  /** The logit of the mover's expected result in sample `choice >> 1`, or in its mirror image if the choice is odd. */
  forward(bytes: Uint8Array, choice: number): number {
    const { points } = this;
    const { kernel, parameters, shape, at } = this.model;
    const start = (choice >>> 1) * SAMPLE_BYTES;
    for (let slot = 0; slot < 32; slot++)
      points[slot] = choice & 1 ? MIRRORED[bytes[start + slot]] : bytes[start + slot];
    kernel.arrange(points.byteOffset);
    this.side = bytes[start + SIDE_AT];
    this.bucket = bucketOf(phaseOf(this.counts), shape.buckets);
    this.roughLogit = parameters[at.bias + this.bucket] + kernel.weighPlain(this.side, this.outputLayer());
    return this.roughLogit + kernel.weighRelated(this.side, this.outputLayer());
  }

  /** Learns from the last sample, given the gradients of its logit's rough part and of the rest. */
  backward(roughGradient: number, gradient: number): void {
    const { kernel, gradients, outputs, at } = this.model;
    const weights = this.outputLayer();
    kernel.learn(this.side, weights, weights + outputs.byteLength / 2, roughGradient, gradient);
    gradients[at.bias + this.bucket] += roughGradient;
  }

  /** Completes the gradients. */
  close(): void {
    this.model.kernel.arrange(this.points.fill(0).byteOffset);
    this.model.kernel.close();
  }

  private outputLayer(): number {
    return this.model.outputs.byteOffset + 4 * this.bucket * outputWidth(this.model.shape);
  }
}
