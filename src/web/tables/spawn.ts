import type { Remote } from "comlink";
import { withWorker } from "../workers/with-worker.ts";
import type { EndgameApi } from "./worker.ts";

export function withEndgameWorker<Result>(
  signal: AbortSignal,
  use: (api: Remote<EndgameApi>) => Promise<Result>,
): Promise<Result> {
  return withWorker(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    signal,
    use,
  );
}
