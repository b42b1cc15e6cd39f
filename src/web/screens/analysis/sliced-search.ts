// Without shared memory a search is stopped by ending its worker, and Chromium lets a busy worker run on for
// two seconds. Stepping through a game would pile those up, so analysis begins with searches too short to stop.
import type { RunningSearch, SearchInfo, SearchRequest } from "../../../engine/types.ts";
import { search, searchCount } from "../../engine/client.ts";

const SLICE_MS = 200;
const SLICES = 10;

/** The latest slice, which the next position's analysis waits for. */
let slice: Promise<unknown> = Promise.resolve();

/** Like `search`, except that the result is absent if it was stopped or displaced before it began. */
export function slicedSearch(
  request: SearchRequest,
  onInfo: (info: SearchInfo) => void,
): { result: Promise<SearchInfo | undefined>; stop(): void } {
  if (crossOriginIsolated) return search(request, onInfo);
  let stopped = false;
  let long: RunningSearch | undefined;
  let deepest: SearchInfo | undefined;
  // Each slice climbs from depth 1 again, quickly, as the hash table remembers the last.
  const report = (info: SearchInfo): void => {
    if (deepest && info.depth < deepest.depth) return;
    deepest = info;
    onInfo(info);
  };
  const run = async (): Promise<SearchInfo | undefined> => {
    for (let n = 0; n <= SLICES; n++) {
      const count = searchCount();
      await slice;
      if (stopped || searchCount() !== count) break;
      const running = search(n < SLICES ? { ...request, moveTimeMs: SLICE_MS } : request, report);
      if (n < SLICES) slice = running.result.catch(() => undefined);
      else long = running;
      report(await running.result);
      if (searchCount() !== count + 1) break;
    }
    return deepest;
  };
  return {
    result: run(),
    stop(): void {
      stopped = true;
      long?.stop();
    },
  };
}
