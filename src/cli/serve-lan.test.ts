import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { lanAddresses } from "../node/lan.ts";
import { serveApp } from "../node/server.ts";
import { scanQr } from "../testing/qr.ts";
import { define } from "./serve.ts";

// The network is a second loopback address, so that nothing here can be reached from outside.
vi.mock("../node/lan.ts", () => ({ lanAddresses: vi.fn(() => ["127.0.0.2"]) }));
vi.mock("../node/server.ts", { spy: true });

async function serve(...flags: string[]) {
  const [log, error] = (["log", "error"] as const).map((name) =>
    vi.spyOn(console, name).mockReset().mockReturnValue(),
  );
  const command = new Command();
  define(command);
  await command.parseAsync(["--no-open", "--port", "0", ...flags], { from: "user" });
  const server = await vi.mocked(serveApp).mock.results.at(-1)?.value;
  onTestFinished(() => server.close());
  return { urls: log.mock.calls.join("\n").split("\n"), messages: error.mock.calls.join("\n") };
}

test.runIf(process.platform === "linux")("--lan shows a QR code that leads to the app", async () => {
  const { urls, messages } = await serve("--lan");
  const rows = messages
    .split("\n")
    .filter((line) => /^[█▀▄ ]+$/.test(line))
    .flatMap((line) => ["█▀", "█▄"].map((light) => [...line].map((block) => !light.includes(block))));
  expect(urls).toEqual([urls[0], urls[0].replace("127.0.0.1", "127.0.0.2")]);
  expect(scanQr(rows)).toBe(urls[1]);
  expect(await (await fetch(urls[1])).text()).toContain("<title>Qiju");
});

test("without the flag there is one address and no code", async () => {
  expect(await serve()).toEqual({
    urls: [expect.stringContaining("127.0.0.1")],
    messages: "Qiju is running. Press Ctrl+C to stop.",
  });
});

test("--lan says so if there is no network", async () => {
  vi.mocked(lanAddresses).mockReturnValueOnce([]);
  await expect(serve("--lan")).rejects.toThrow("no address on a local network");
});
