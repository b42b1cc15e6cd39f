import { serveEngine } from "../../engine/thread-server.ts";

serveEngine({
  post: (message) => postMessage(message),
  listen: (onMessage) => addEventListener("message", (event) => onMessage(event.data)),
});
