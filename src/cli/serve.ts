import { spawn } from "node:child_process";
import type { Command } from "commander";
import { renderUnicodeCompact } from "uqr";
import { InputError } from "../base/errors.ts";
import { lanAddresses } from "../node/lan.ts";
import { EngineService } from "../node/outside/service.ts";
import { packagePath } from "../node/package.ts";
import { defaultRelayFolder } from "../node/relay/journal.ts";
import { Relay } from "../node/relay/relay.ts";
import { serveApp } from "../node/server.ts";
import type { Services } from "../node/sockets.ts";
import { ENGINES } from "../protocol/outside.ts";
import { RELAY } from "../remote/messages.ts";
import { wholeNumber } from "./shared/arguments.ts";
import { printNotice } from "./shared/report.ts";

const DEFAULT_PORT = 9010;

function openBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  const opener = spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true });
  opener.on("error", () => console.error("Open that address in your browser."));
  opener.unref();
}

function requireLan(): string[] {
  const addresses = lanAddresses();
  if (addresses.length > 0) return addresses;
  throw new InputError("serve.no-lan", "this machine has no address on a local network: connect it to one");
}

function showLan(urls: readonly string[]): void {
  const code = renderUnicodeCompact(urls[0], { border: 3 });
  // The blocks are the light squares, whatever the terminal's own colours.
  console.error(process.stderr.isTTY ? code.replace(/.+/g, "\x1b[97;40m$&\x1b[0m") : code);
  console.error(`On a phone in the same network, scan this code or open ${urls[0]}`);
}

async function offerEngines(commands: readonly string[]): Promise<Services> {
  const service = await EngineService.of(commands, printNotice);
  printNotice(`offering ${service.offer.names.join(", ")} to pages on this machine`);
  // Not every engine ends when its input does.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => {
      service.close();
      process.kill(process.pid, signal);
    });
  }
  return { [ENGINES]: service };
}

interface Flags {
  port: number;
  open: boolean;
  lan?: boolean;
  engine?: string[];
}

export function define(command: Command): void {
  command
    .option("--port <n>", "the port to try first; 0 takes any", wholeNumber(0, 65535), DEFAULT_PORT)
    .option("--no-open", "do not open a browser")
    .option("--lan", "also listen on the local network, and show the address as a QR code")
    .option(
      "--engine <program>",
      "offer this UCI or UCCI engine to pages on this machine (repeatable)",
      (program: string, earlier: string[] = []) => [...earlier, program],
    )
    .action(async ({ port, open, lan, engine }: Flags) => {
      const engines = engine && (await offerEngines(engine));
      const server = await serveApp(packagePath("dist/web"), port, {
        lan: lan ? requireLan() : [],
        services: { [RELAY]: new Relay(defaultRelayFolder()), ...engines },
      });
      if (port !== 0 && server.port !== port) {
        console.error(
          `Port ${port} is not free, so this is port ${server.port}. Browsers keep saved games per port.`,
        );
      }
      console.log([server.url, ...server.lanUrls].join("\n"));
      if (lan) showLan(server.lanUrls);
      console.error("Qiju is running. Press Ctrl+C to stop.");
      if (open) openBrowser(server.url);
    });
}
