// Without shared memory a search is stopped by ending its worker, and Chromium lets a busy worker run on for
// two seconds. Stepping through a game would pile those up, so analysis begins with searches too short to stop.
import type { SearchInfo, SearchRequest } from "../../../engine/types.ts";
import { appEngine, searchCount } from "../../engine/client.ts";

const SLICE_MS = 200;
const SLICES = 10;

/** The latest slice, which the next position's analysis waits for. */
let slice: Promise<unknown> = Promise.resolve();

/** Like `ask`, except that the result is absent if another search took its place before it began. */
export async function askInSlices(
  request: SearchRequest,
  signal: AbortSignal,
  report: (info: SearchInfo) => void,
): Promise<SearchInfo | undefined> {
  if (crossOriginIsolated) return appEngine.ask(request, { signal, onInfo: report });
  let deepest: SearchInfo | undefined;
  // Each slice climbs from depth 1 again, quickly, as the hash table remembers the last.
  const onInfo = (info: SearchInfo): void => {
    if (signal.aborted || (deepest && info.depth < deepest.depth)) return;
    deepest = info;
    report(info);
  };
  for (let n = 0, count = searchCount(); n <= SLICES; n++, count++) {
    await slice;
    signal.throwIfAborted();
    if (searchCount() !== count) break;
    const short = n < SLICES;
    const result = short
      ? appEngine.ask({ ...request, moveTimeMs: SLICE_MS }, { onInfo })
      : appEngine.ask(request, { signal, onInfo });
    if (short) slice = result.catch(() => undefined);
    onInfo(await result);
  }
  return deepest;
}
