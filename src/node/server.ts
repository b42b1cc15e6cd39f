import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { InputError } from "../base/errors.ts";

/** The page may load nothing but its own files, and runs no inline script or style. */
export const CONTENT_POLICY: string = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const HEADERS: Record<string, string> = {
  "Content-Security-Policy": `${CONTENT_POLICY}; frame-ancestors 'none'`,
  // These two isolate the page, which lets the engine's threads share memory.
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

const HOST = "127.0.0.1";
/** Browsers keep saved games per port, so the same few neighbours are tried before any free port. */
const NEIGHBOURS = 10;

export interface AppServer {
  readonly url: string;
  readonly port: number;
  close(): Promise<void>;
}

function respond(folder: string): RequestListener {
  // In this mode files are looked up on each request, so a rebuild cannot pull one from under the server.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    // No file is large enough to need ranges, and sirv throws on one that runs backwards.
    request.headers.range = undefined;
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    files(request, response, () => {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    });
  };
}

/** Resolves to false if the port is taken or forbidden. */
function listen(server: Server, port: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      server.removeAllListeners("listening");
      if (error.code === "EADDRINUSE" || error.code === "EACCES") resolve(false);
      else reject(error);
    });
    server.listen(port, HOST, () => {
      server.removeAllListeners("error");
      resolve(true);
    });
  });
}

/** Serves the built app in `folder` on this machine alone, on `wantedPort` or else on another. */
export async function serveApp(folder: string, wantedPort: number): Promise<AppServer> {
  if (!existsSync(join(folder, "index.html"))) {
    throw new InputError("serve.not-built", `the app is not built in ${folder}: run \`npm run build\``);
  }
  const server = createServer(respond(folder));
  const nearby = Array.from({ length: NEIGHBOURS }, (_, i) => wantedPort + i).filter((port) => port < 65536);
  for (const candidate of [...nearby, 0]) {
    if (!(await listen(server, candidate))) continue;
    const { port } = server.address() as AddressInfo;
    const close = (): Promise<void> =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      });
    return { url: `http://${HOST}:${port}/`, port, close };
  }
  throw new InputError("serve.no-port", `no port on ${HOST} can be opened`);
}
