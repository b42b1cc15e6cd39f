import { transfer } from "comlink";
import { networkEvaluation } from "../../../lab/evaluation.ts";
import { nodesAtRung, switchesFor } from "../../../lab/ladder.ts";
import { type Recording, recordSearch } from "../../../lab/trace.ts";
import { parseFen } from "../../../notation/fen.ts";
import { serve } from "../../workers/serve.ts";
import type { Experiment } from "./address.ts";

const api = {
  record(network: Uint8Array, { fen, depth, on }: Experiment): Recording | undefined {
    const recording = recordSearch(
      parseFen(fen).toBoard(),
      depth,
      switchesFor(on),
      networkEvaluation(network),
    );
    return recording && transfer(recording, [recording.records.buffer]);
  },

  nodesAtRung(network: Uint8Array, fen: string, depth: number, rung: number): number {
    return nodesAtRung(parseFen(fen).toBoard(), depth, rung, networkEvaluation(network));
  },
};

export type LabApi = typeof api;

serve(api);
