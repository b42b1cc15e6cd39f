import type { Search } from "../../../review/types.ts";
import { search } from "../../engine/client.ts";

/** Searches on the shared engine, and gives it up at once when the signal is aborted. */
export function searchUntil(signal: AbortSignal): Search {
  return async (request) => {
    signal.throwIfAborted();
    const running = search(request);
    const stop = (): void => running.stop();
    signal.addEventListener("abort", stop);
    const result = await running.result.finally(() => signal.removeEventListener("abort", stop));
    signal.throwIfAborted();
    return result;
  };
}
