import { expose, transfer } from "comlink";
import networkUrl from "../../../data/qiju.nnue?url";
import { networkEvaluation } from "../../engine/lab/evaluation.ts";
import { nodesAtRung, switchesFor } from "../../engine/lab/ladder.ts";
import type { Evaluate } from "../../engine/lab/search.ts";
import { type Recording, recordSearch } from "../../engine/lab/trace.ts";
import { parseFen } from "../../notation/fen.ts";
import type { Experiment } from "./address.ts";

const evaluation: Promise<Evaluate> = fetch(networkUrl).then(async (response) =>
  networkEvaluation(new Uint8Array(await response.arrayBuffer())),
);

const api = {
  async record({ fen, depth, on }: Experiment): Promise<Recording | undefined> {
    const recording = recordSearch(parseFen(fen).toBoard(), depth, switchesFor(on), await evaluation);
    return recording && transfer(recording, [recording.records.buffer]);
  },

  async nodesAtRung(fen: string, depth: number, rung: number): Promise<number> {
    return nodesAtRung(parseFen(fen).toBoard(), depth, rung, await evaluation);
  },
};

export type LabApi = typeof api;

expose(api);
