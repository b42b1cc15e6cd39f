// A training run between two epochs; docs/network.md gives the file's layout.
import { type FileKind, seal, unseal, viewOf } from "../base/container.ts";
import { InputError } from "../base/errors.ts";
import { describeShape, SHAPE_FIELDS, shapeFrom } from "../nnue/network.ts";
import type { Model } from "./model.ts";

const CHECKPOINT_FILE: FileKind = { magic: "QJTC", version: 2, name: "training checkpoint" };

export function formatCheckpoint(model: Model, epochsDone: number): Uint8Array {
  const head = [epochsDone, ...SHAPE_FIELDS.map((field) => model.shape[field])];
  const payload = new Uint8Array(4 * (head.length + model.state.length));
  const view = viewOf(payload);
  for (const [i, value] of head.entries()) view.setUint32(4 * i, value, true);
  for (let i = 0; i < model.state.length; i++) view.setFloat32(4 * (head.length + i), model.state[i], true);
  return seal(CHECKPOINT_FILE, payload);
}

/** Restores a model and returns the epochs done. Throws an `InputError` if the checkpoint does not fit it. */
export function restoreCheckpoint(model: Model, bytes: Uint8Array): number {
  const { version, payload } = unseal(CHECKPOINT_FILE, bytes);
  const view = viewOf(payload);
  const headWords = version === 1 ? 3 : 1 + SHAPE_FIELDS.length;
  const [epochsDone, ...sizes] = Array.from({ length: headWords }, (_, i) =>
    4 * i + 4 <= payload.length ? view.getUint32(4 * i, true) : 0,
  );
  const shape = describeShape(shapeFrom(sizes));
  if (shape !== describeShape(model.shape) || payload.length !== 4 * (headWords + model.state.length)) {
    throw new InputError("checkpoint.shape", `the checkpoint is for another network: ${shape}`);
  }
  for (let i = 0; i < model.state.length; i++) model.state[i] = view.getFloat32(4 * (headWords + i), true);
  return epochsDone;
}
