import type { Remote } from "comlink";
import { withWorker } from "../../workers/with-worker.ts";
import type { QueensApi } from "./worker.ts";

export function inWorker<T>(signal: AbortSignal, use: (api: Remote<QueensApi>) => Promise<T>): Promise<T> {
  return withWorker(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    signal,
    use,
  );
}
