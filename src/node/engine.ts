import { Worker } from "node:worker_threads";
import { Engine, type EngineOptions } from "../engine/engine.ts";
import type { EnginePort } from "../engine/thread-messages.ts";
import { ThreadedEngine, type ThreadedEngineOptions } from "../engine/threaded.ts";
import { readBytes } from "./files.ts";
import { readNetwork } from "./network-file.ts";
import { packagePath } from "./package.ts";

export function shippedNetwork(): Uint8Array {
  return readNetwork();
}

export function shippedBook(): Uint8Array {
  return readBytes(packagePath("data/qiju.book"));
}

function spawn(): EnginePort {
  // The host's own flags, such as --input-type, would keep a worker from starting.
  const worker = new Worker(packagePath("dist/node/engine-thread.js"), { execArgv: [] });
  return {
    post: (message) => worker.postMessage(message),
    listen: (onMessage, onError) =>
      worker
        .on("message", onMessage)
        .on("error", onError)
        .on("exit", () => onError(new Error("a thread of the engine has ended"))),
    terminate: () => void worker.terminate(),
  };
}

/** An engine on the calling thread, with the shipped network and book unless others are given. */
export function loadEngine(options: Partial<EngineOptions> = {}): Engine {
  return new Engine({
    ...options,
    network: options.network ?? shippedNetwork(),
    book: options.book ?? shippedBook(),
  });
}

/** An engine on worker threads, which keep the process alive until its `close`. */
export function startEngine(options: Partial<Omit<ThreadedEngineOptions, "spawn">> = {}): ThreadedEngine {
  const { network = shippedNetwork(), book = shippedBook() } = options;
  return new ThreadedEngine({ ...options, network, book, spawn });
}
