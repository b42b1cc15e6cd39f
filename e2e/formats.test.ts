import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";
import { readGames } from "../src/formats/read.ts";
import { writeGames } from "../src/formats/write.ts";
import { FIXTURE_NAMES, fixture } from "../src/testing/fixtures.ts";
import { describeInBrowser, openApp } from "./harness.ts";

describeInBrowser("the formats library in a browser", () => {
  test("bundles, and reads and writes as it does in Node", async () => {
    const entry = fileURLToPath(new URL("../src/formats/index.ts", import.meta.url));
    const [{ output }] = await build({
      configFile: false,
      logLevel: "silent",
      build: { write: false, lib: { entry, formats: ["iife"], name: "formats" } },
    });

    const page = await (await openApp()).context().newPage();
    await page.addScriptTag({ content: output[0].code });
    const files = FIXTURE_NAMES.map((name) => [...fixture(name)]);
    const inBrowser = await page.evaluate(
      (all) =>
        JSON.parse(all).map((bytes) => {
          const read = globalThis.formats.readGames(Uint8Array.from(bytes));
          return [
            read,
            globalThis.formats.writeGames(read.games, { format: "pgn", encoding: "gbk" }).bytes.join(),
          ];
        }),
      JSON.stringify(files),
    );
    const inNode = files.map((bytes) => {
      const read = readGames(Uint8Array.from(bytes));
      return [read, writeGames(read.games, { format: "pgn", encoding: "gbk" }).bytes.join()];
    });
    expect(inBrowser).toEqual(inNode);
  });
});
