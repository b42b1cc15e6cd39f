import { serveEngine } from "../../engine/thread-server.ts";
import { openStoredTables } from "./tables.ts";

serveEngine(
  {
    post: (message) => postMessage(message),
    listen: (onMessage) => addEventListener("message", (event) => onMessage(event.data)),
  },
  openStoredTables,
);
