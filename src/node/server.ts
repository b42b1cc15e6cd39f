import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { InputError } from "../base/errors.ts";
import { OFFERS_FILE, type Offers } from "../base/offers.ts";
import { mayUse, type Services, Sockets } from "./sockets.ts";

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

export interface ServeOptions {
  /** IPv4 addresses of this machine to listen on as well. */
  lan?: readonly string[];
  /** What answers WebSockets, by name. They are closed with the server. */
  services?: Services;
}

export interface AppServer {
  readonly url: string;
  readonly lanUrls: readonly string[];
  readonly port: number;
  close(): Promise<void>;
}

function respond(folder: string, offersTo: (request: IncomingMessage) => Offers): RequestListener {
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
    if (request.url === `/${OFFERS_FILE}`) {
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
      response.end(JSON.stringify(offersTo(request)));
      return;
    }
    files(request, response, () => {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    });
  };
}

/** Resolves to false if the port is taken or forbidden. */
function listen(server: Server, host: string, port: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      server.removeAllListeners("listening");
      if (error.code === "EADDRINUSE" || error.code === "EACCES") resolve(false);
      else reject(error);
    });
    server.listen(port, host, () => {
      server.removeAllListeners("error");
      resolve(true);
    });
  });
}

async function stop(servers: readonly Server[]): Promise<void> {
  const closing = servers.map((server) => new Promise((resolve) => server.close(resolve)));
  for (const server of servers) server.closeAllConnections();
  await Promise.all(closing);
}

/** Opens one port on every host, or else on none. */
async function listenOnAll(
  servers: readonly Server[],
  hosts: readonly string[],
  wantedPort: number,
): Promise<number | undefined> {
  let [port, opened] = [wantedPort, 0];
  try {
    while (opened < hosts.length && (await listen(servers[opened], hosts[opened], port)))
      ({ port } = servers[opened++].address() as AddressInfo);
  } finally {
    if (opened < hosts.length) await stop(servers.slice(0, opened));
  }
  return opened === hosts.length ? port : undefined;
}

/** Throws an `InputError` unless `folder` holds the built app. */
export function requireBuiltApp(folder: string): void {
  if (existsSync(join(folder, "index.html"))) return;
  throw new InputError("serve.not-built", `the app is not built in ${folder}: run \`npm run build\``);
}

/** Serves the built app in `folder` on `wantedPort` or else on another; without `lan`, to this machine alone. */
export async function serveApp(
  folder: string,
  wantedPort: number,
  { lan = [], services = {} }: ServeOptions = {},
): Promise<AppServer> {
  requireBuiltApp(folder);
  const sockets = new Sockets(services, lan);
  let lanUrls: string[] = [];
  const listener = respond(folder, (request) => ({
    lan: mayUse(request, lan, false) ? lanUrls : [],
    services: sockets.offersTo(request),
  }));
  const hosts = [HOST, ...lan];
  const servers = hosts.map(() => createServer(listener).on("upgrade", sockets.upgrade.bind(sockets)));
  const nearby = Array.from({ length: NEIGHBOURS }, (_, i) => wantedPort + i).filter((port) => port < 65536);
  for (const candidate of [...nearby, 0]) {
    const port = await listenOnAll(servers, hosts, candidate);
    if (port === undefined) continue;
    lanUrls = lan.map((host) => `http://${host}:${port}/`);
    const close = async (): Promise<void> => void (await Promise.all([stop(servers), sockets.close()]));
    return { url: `http://${HOST}:${port}/`, lanUrls, port, close };
  }
  throw new InputError("serve.no-port", `no port on ${hosts.join(" and ")} can be opened`);
}
