// #/lab?fen=…&depth=3&on=alphaBeta,capturesFirst. For plain minimax, `on` is empty.

import { InputError } from "../../../base/errors.ts";
import { MAX_LAB_DEPTH, TECHNIQUES, type Technique } from "../../../lab/search.ts";
import { parseFen } from "../../../notation/fen.ts";
import type { Position } from "../../../rules/position.ts";
import { describeFault } from "../../i18n/faults.ts";
import { replaceRoute } from "../../routes/router.ts";
import { EXAMPLES } from "./examples.ts";

export const DEPTHS: readonly number[] = Array.from({ length: MAX_LAB_DEPTH }, (_, i) => i + 1);

export interface Experiment {
  /** Not yet checked. */
  readonly fen: string;
  readonly depth: number;
  readonly on: readonly Technique[];
}

export function readExperiment(params: URLSearchParams): Experiment {
  const on = (params.get("on") ?? "alphaBeta").split(",");
  return {
    fen: params.get("fen") ?? EXAMPLES.skirmish,
    depth: DEPTHS.find((depth) => String(depth) === params.get("depth")) ?? 3,
    on: TECHNIQUES.filter((name) => on.includes(name)),
  };
}

export function experimentParams({ fen, depth, on }: Experiment): Record<string, string | number> {
  return { fen, depth, on: on.join(",") };
}

export function showExperiment(experiment: Experiment): void {
  replaceRoute("lab", experimentParams(experiment));
}

export function readPosition(fen: string): { position?: Position; fault?: string } {
  try {
    return { position: parseFen(fen) };
  } catch (error) {
    if (error instanceof InputError) return { fault: describeFault(error) };
    throw error;
  }
}
