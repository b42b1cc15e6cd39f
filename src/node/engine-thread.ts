// The entry of each thread of the engine that `startEngine` returns.
import { parentPort } from "node:worker_threads";
import { serveEngine } from "../engine/thread-server.ts";

serveEngine({
  post: (message) => parentPort?.postMessage(message),
  listen: (onMessage) => parentPort?.on("message", onMessage),
});
