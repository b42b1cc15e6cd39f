import { buildTables } from "../../endgame/build.ts";
import { findMate } from "../../mate/find.ts";
import type { MateOptions, MateResult } from "../../mate/types.ts";
import { parseFen } from "../../notation/fen.ts";
import { serve } from "../workers/serve.ts";

const api = {
  /** Builds what `files` lacks. Each table is handed over as it is finished, so cancelling loses little. */
  build(
    ending: string,
    files: Map<string, Uint8Array>,
    onProgress: (share: number) => void,
    onTable: (ending: string, file: Uint8Array) => void,
  ): Map<string, Uint8Array> {
    let percent = 0;
    const store = {
      get: (name: string): Uint8Array | undefined => files.get(name),
      set(name: string, file: Uint8Array): void {
        files.set(name, file);
        onTable(name, file);
      },
    };
    buildTables(ending, store, ({ share }) => {
      if (100 * share < percent + 1) return;
      percent = Math.floor(100 * share);
      onProgress(share);
    });
    return files;
  },

  findMate(fen: string, limits: MateOptions, onProgress: (result: MateResult) => void): MateResult {
    return findMate(parseFen(fen), { ...limits, onProgress: (result) => onProgress(result) });
  },
};

export type EndgameApi = typeof api;

serve(api);
