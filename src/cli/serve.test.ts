import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { CLI_PATH, qiju, scratchFolder } from "../testing/cli.ts";

test.each([["serve", "--no-open"], []])(
  "run %#: qiju prints the address of the app, from any folder",
  async (...args) => {
    // With nothing on PATH no browser can be opened, which must not end the server.
    const child = spawn(process.execPath, [CLI_PATH, ...args, "--port", "0"], {
      cwd: scratchFolder(),
      env: { PATH: "" },
    });
    onTestFinished(() => void child.kill());
    const url = String(await once(child.stdout, "data")).trim();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain("<title>Qiju");
  },
);

test("a port that cannot exist is wrong usage", () => {
  const { status, stderr } = qiju(["serve", "--port", "70000"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("from 0 to 65535")]);
});
