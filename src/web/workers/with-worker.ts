import { type Remote, wrap } from "comlink";
import { refusal } from "../../base/errors.ts";
import { reloadIfReplaced } from "../platform/release.ts";

/** The event has no message when the worker's script could not be fetched. */
export function workerFault({ message }: ErrorEvent): Error {
  return message ? new Error(message) : refusal("no-worker");
}

type WithWorker<Api> = <T>(signal: AbortSignal, use: (api: Remote<Api>) => Promise<T>) => Promise<T>;

/**
 * Each call of the result gives `use` a worker of its own and ends the worker afterwards, or at once when
 * `signal` aborts. It rejects if the worker cannot start, and with the signal's reason on an abort.
 */
export function withWorker<Api>(spawn: () => Worker): WithWorker<Api> {
  return async (signal, use) => {
    signal.throwIfAborted();
    const worker = spawn();
    let abort = (): void => {};
    const interrupted = new Promise<never>((_, reject) => {
      abort = () => reject(signal.reason);
      worker.onerror = (event) => {
        void reloadIfReplaced();
        reject(workerFault(event));
      };
    });
    signal.addEventListener("abort", abort);
    try {
      return await Promise.race([use(wrap<Api>(worker)), interrupted]);
    } finally {
      signal.removeEventListener("abort", abort);
      worker.terminate();
    }
  };
}
