import type { SearchInfo, SearchRequest, SearchResult } from "./types.ts";

export interface AskOptions {
  /** Abandons the search: the answer is rejected at once with the signal's reason, and no more is reported. */
  signal?: AbortSignal;
  /** Ends the search early: the answer is the best move so far. */
  hurry?: AbortSignal;
  /** For a request that ponders: the expected reply was played, and the time limits start now. */
  ponderHit?: AbortSignal;
  onInfo?: (info: SearchInfo) => void;
}

/** Any engine that thinks while its caller goes on: ours on its threads, or another program. */
export interface Searcher {
  /**
   * Searches, after hurrying the search before. With no limit it runs until a signal ends it. Rejects with an
   * `InputError` for a bad FEN, move or limit, and with an `Error` if the engine fails.
   */
  ask(request: SearchRequest, options?: AskOptions): Promise<SearchResult>;
}

/** The cancelling that all searchers share: passes the signals on to a search for as long as it runs. */
export function heedSignals(
  { signal, hurry, ponderHit }: AskOptions,
  result: Promise<SearchResult>,
  orders: { stop(): void; ponderHit(): void },
): Promise<SearchResult> {
  return new Promise((resolve, reject) => {
    const on = (source: AbortSignal | undefined, act: () => void): void => {
      if (source?.aborted) act();
      source?.addEventListener("abort", act);
      const forget = (): void => source?.removeEventListener("abort", act);
      result.then(forget, forget);
    };
    on(ponderHit, () => orders.ponderHit());
    on(hurry, () => orders.stop());
    on(signal, () => {
      reject(signal?.reason);
      orders.stop();
    });
    result.then(resolve, reject);
  });
}
