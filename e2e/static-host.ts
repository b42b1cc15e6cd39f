import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { packagePath } from "../src/node/package.ts";

const PREFIX = "/games/qiju/";

export interface StaticHost {
  url: string;
  /** Changes the service worker's bytes, as a new release does. */
  release(): void;
  close(): Promise<void>;
}

/** Serves the built app as a plain host would: under a sub-path, and with none of our headers. */
export async function startStaticHost(): Promise<StaticHost> {
  const files = sirv(packagePath("dist/web"));
  let releases = 0;
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(PREFIX)) {
      response.writeHead(404).end();
    } else if (request.url === `${PREFIX}sw.js`) {
      response.setHeader("Content-Type", "text/javascript");
      response.end(`${readFileSync(packagePath("dist/web/sw.js"), "utf8")}\n// ${releases}`);
    } else {
      request.url = request.url.slice(PREFIX.length - 1);
      files(request, response);
    }
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}`,
    release: () => void releases++,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
