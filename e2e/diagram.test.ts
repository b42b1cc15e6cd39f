import { readFileSync } from "node:fs";
import { rolldown } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { drawGif, drawPng } from "../src/diagram/index.ts";
import { packagePath } from "../src/node/package.ts";
import { Position } from "../src/rules/index.ts";
import { findChromium, launchChromium } from "./browser.ts";

const chromium = findChromium();

test.skipIf(!chromium)("the library draws the same pictures in a browser as in Node", async () => {
  const input = { diagram: packagePath("dist/diagram/index.js"), rules: packagePath("dist/rules/index.js") };
  const { output } = await (await rolldown({ input, platform: "browser" })).generate({
    entryFileNames: "[name].js",
  });
  const files = new Map<string, string | Buffer>(
    output.map((file) => [`/${file.fileName}`, file.type === "chunk" ? file.code : ""]),
  );
  files.set("/renderer.wasm", readFileSync(packagePath("node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  const types: Record<string, string> = { js: "text/javascript", wasm: "application/wasm" };

  const browser = await launchChromium(chromium);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  // Every request is answered here, so that nothing reaches a network.
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({
      body: files.get(pathname) ?? "",
      contentType: types[pathname.split(".")[1]] ?? "text/html",
    });
  });
  await page.goto("http://library.test/");
  const drawn = await page.evaluate(`(async () => {
    const { drawGif, drawPng, loadRenderer } = await import("/diagram.js");
    const start = (await import("/rules.js")).Position.initial();
    const early = await drawPng(start).catch((error) => error.code);
    await loadRenderer("/renderer.wasm");
    const pictures = [await drawPng(start, { width: 92 }), await drawGif(start, ["h2e2"], { width: 92 })];
    const widths = await Promise.all(pictures.map(async (bytes) => (await createImageBitmap(new Blob([bytes]))).width));
    return [early, widths, ...pictures.map((bytes) => bytes.join())];
  })()`);

  const start = Position.initial();
  const pictures = [await drawPng(start, { width: 92 }), await drawGif(start, ["h2e2"], { width: 92 })];
  expect(drawn).toEqual(["diagram.renderer", [92, 92], ...pictures.map((bytes) => bytes.join())]);
});
