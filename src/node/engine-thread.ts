// The entry of each thread of the engine that `startEngine` returns.
import { parentPort } from "node:worker_threads";
import { serveEngine } from "../engine/thread-server.ts";
import { openTableFolder } from "./tables.ts";

serveEngine(
  {
    post: (message) => parentPort?.postMessage(message),
    listen: (onMessage) => parentPort?.on("message", onMessage),
  },
  async (folder) => openTableFolder(folder),
);
