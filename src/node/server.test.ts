import { mkdirSync, writeFileSync } from "node:fs";
import { type IncomingMessage, type RequestOptions, request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../testing/cli.ts";
import { serveApp } from "./server.ts";

async function serveSample(port = 0) {
  const folder = scratchFolder();
  for (const name of ["web", "web-private"]) mkdirSync(join(folder, name));
  for (const name of ["web/index.html", "outside.txt", "web-private/outside.txt"])
    writeFileSync(join(folder, name), name);
  const server = await serveApp(join(folder, "web"), port);
  onTestFinished(() => server.close());
  return server;
}

/** Unlike `fetch`, this sends the path as it is written. */
function ask(port: number, path: string, options: RequestOptions = {}) {
  return new Promise<IncomingMessage>((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, ...options }, (response) => resolve(response.resume()))
      .on("error", reject)
      .end();
  });
}

test("the page comes isolated, under a policy that allows only its own origin", async () => {
  const response = await fetch((await serveSample()).url);
  expect(await response.text()).toBe("web/index.html");
  expect(response.headers.get("cross-origin-opener-policy")).toBe("same-origin");
  expect(response.headers.get("cross-origin-embedder-policy")).toBe("require-corp");
  expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'none'/);
  expect(response.headers.get("content-security-policy")).not.toMatch(/'unsafe-|\*|http/);
});

test("nothing outside the app's folder is served, and odd requests do no harm", async () => {
  const { port } = await serveSample();
  for (const path of [
    "/../outside.txt",
    "/%2e%2e/outside.txt",
    "/..%2foutside.txt",
    "/..\\outside.txt",
    "/../web-private/outside.txt",
    "/%",
    "/%00",
    `/${"x".repeat(5000)}`,
  ]) {
    expect((await ask(port, path)).statusCode, path).toBe(404);
  }
  expect((await ask(port, "/", { method: "POST" })).statusCode).toBe(405);
  expect((await ask(port, "/", { headers: { range: "bytes=9-2" } })).statusCode).toBe(200);
});

test("a taken port gives way to another", async () => {
  const first = await serveSample();
  const second = await serveSample(first.port);
  expect(second.port).not.toBe(first.port);
  expect((await fetch(second.url)).status).toBe(200);
});

test("an app that is not built is named, with the cure", async () => {
  await expect(serveApp(scratchFolder(), 0)).rejects.toThrow(/not built in .*npm run build/);
});
