import { Evaluator } from "../nnue/evaluator.ts";
import { loadWeights } from "../nnue/weights.ts";
import { type Evaluate, MAX_EVALUATION } from "./search.ts";

/** The engine's network, worked out afresh for each position: slower than the engine's way, but stateless. */
export function networkEvaluation(network: Uint8Array): Evaluate {
  const evaluator = new Evaluator(loadWeights(network));
  return (board) => {
    evaluator.reset(board);
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, evaluator.evaluate(board)));
  };
}
