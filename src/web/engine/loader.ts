import bookUrl from "../../../data/qiju.book?url";
import networkUrl from "../../../data/qiju.nnue?url";
import { refusal } from "../../base/errors.ts";
import type { EnginePort } from "../../engine/thread-messages.ts";
import { ThreadedEngine, type ThreadSettings } from "../../engine/threaded.ts";
import { Book } from "../../openings/book.ts";
import { reloadIfReplaced } from "../platform/release.ts";
import { workerFault } from "../workers/with-worker.ts";
import { once } from "./once.ts";

async function fetchBytes(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => {
    throw refusal("unloaded/offline");
  });
  if (response.status === 404) await reloadIfReplaced();
  if (!response.ok) throw refusal("unloaded", { url: String(url), status: response.status });
  return new Uint8Array(await response.arrayBuffer());
}

export const networkBytes: () => Promise<Uint8Array> = once(() => fetchBytes(networkUrl));
const bookBytes = once(() => fetchBytes(bookUrl));

function spawn(): EnginePort {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", reloadIfReplaced);
  return {
    post: (message) => worker.postMessage(message),
    listen(onMessage, onError) {
      worker.addEventListener("message", (event) => onMessage(event.data));
      worker.addEventListener("error", (event) => onError(workerFault(event)));
    },
    terminate: () => worker.terminate(),
  };
}

export async function createEngine(settings: ThreadSettings): Promise<ThreadedEngine> {
  const [network, book] = await Promise.all([networkBytes(), bookBytes()]);
  return new ThreadedEngine({ tables: "stored", ...settings, spawn, network, book });
}

export async function createBook(): Promise<Book> {
  return new Book(await bookBytes());
}
