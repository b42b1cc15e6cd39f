import type { Particulars } from "../base/particulars.ts";
import type { Weights } from "../nnue/weights.ts";
import type { SearchInfo, SearchRequest, SearchResult } from "./types.ts";

/** The owner's end of a worker thread that calls `serveEngine`. */
export interface EnginePort {
  post(message: unknown): void;
  /** `onError` is called if the thread cannot start, or dies. */
  listen(onMessage: (message: unknown) => void, onError: (error: Error) => void): void;
  terminate(): void;
}

/** The worker's end. */
export interface WorkerPort {
  post(message: unknown): void;
  listen(onMessage: (message: unknown) => void): void;
}

// The words of the shared control block. A search ends once STOPPED has reached its id.
export const STOPPED = 0;
export const PONDER_HIT = 1;
/** From here on, each thread's nodes in the current search, in thousands. */
export const KILONODES = 2;

export type ToThread =
  | {
      type: "start";
      index: number;
      network: Uint8Array;
      shared?: { weights: Weights; seat: number };
      book?: Uint8Array;
      control?: Int32Array;
    }
  | { type: "configure"; hash: SharedArrayBuffer | number; tables?: string }
  | { type: "new-game" }
  | { type: "ping" }
  | { type: "search"; id: number; serial: number; request: SearchRequest };

export type FromThread =
  | { type: "pong" }
  | { type: "info"; id: number; info: SearchInfo }
  | { type: "result"; id: number; result: SearchResult }
  | { type: "failure"; id?: number; code?: string; message: string; particulars?: Particulars };
