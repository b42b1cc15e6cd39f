import type { Remote } from "comlink";
import { InputError } from "../../base/errors.ts";
import { faultOf } from "../../base/particulars.ts";
import { withWorker } from "../workers/with-worker.ts";
import type { FilesApi, Refusal } from "./files-worker.ts";

const inWorker = withWorker<FilesApi>(
  () => new Worker(new URL("./files-worker.ts", import.meta.url), { type: "module" }),
);

/** Calls the worker that reads and writes game files. Any failure comes back as a refusal. */
export async function withFiles<T extends Promise<unknown>>(
  call: (api: Remote<FilesApi>) => T,
): Promise<Awaited<T> | { refusal: Refusal }> {
  try {
    return await inWorker<T>(new AbortController().signal, async (api): Promise<T> => call(api));
  } catch (error) {
    if (error instanceof InputError) return { refusal: faultOf(error) };
    return { refusal: { code: "failed", message: error instanceof Error ? error.message : String(error) } };
  }
}
