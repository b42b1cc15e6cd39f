import { readdirSync, readFileSync } from "node:fs";
import { cp, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { packagePath } from "../src/node/package.ts";

const PREFIX = "/games/qiju/";

/** Gives the new text of one of the build's pages, scripts or style sheets. */
export type Edit = (text: string, name: string) => string;

export interface StaticHost {
  url: string;
  /** Replaces the build with one in which every asset has another name, as a new release does. */
  release(): Promise<void>;
  close(): Promise<void>;
}

async function editAll(folder: string, edit: Edit): Promise<void> {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (/\.(html|js|css)$/.test(name)) await writeFile(path, edit(readFileSync(path, "utf8"), name));
  }
}

async function renameAssets(folder: string): Promise<void> {
  const assets = join(folder, "assets");
  const names = readdirSync(assets);
  for (const name of names) await rename(join(assets, name), join(assets, `next-${name}`));
  const anyName = new RegExp(names.join("|"), "g");
  // The service worker fetches the page again only if its revision has changed.
  await editAll(folder, (text) => text.replace(anyName, "next-$&").replace(/"revision":"/g, "$&next"));
}

/** Serves a copy of the built app as a plain host would: under a sub-path, and with none of our headers. */
export async function startStaticHost(edit?: Edit): Promise<StaticHost> {
  const folder = await mkdtemp(join(tmpdir(), "qiju-host-"));
  await cp(packagePath("dist/web"), folder, { recursive: true });
  if (edit) await editAll(folder, edit);
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(PREFIX)) {
      request.url = request.url.slice(PREFIX.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}`,
    release: () => renameAssets(folder),
    async close() {
      await new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      });
      await rm(folder, { recursive: true, force: true });
    },
  };
}
