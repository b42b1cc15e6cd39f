import { spawn } from "node:child_process";
import type { Command } from "commander";
import { packagePath } from "../node/package.ts";
import { serveApp } from "../node/server.ts";
import { wholeNumber } from "./shared/arguments.ts";

const DEFAULT_PORT = 9010;

function openBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  const opener = spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true });
  opener.on("error", () => console.error("Open that address in your browser."));
  opener.unref();
}

export function define(command: Command): void {
  command
    .option("--port <n>", "the port to try first; 0 takes any", wholeNumber(0, 65535), DEFAULT_PORT)
    .option("--no-open", "do not open a browser")
    .action(async ({ port, open }: { port: number; open: boolean }) => {
      const server = await serveApp(packagePath("dist/web"), port);
      if (port !== 0 && server.port !== port) {
        console.error(
          `Port ${port} is not free, so this is port ${server.port}. Browsers keep saved games per port.`,
        );
      }
      console.log(server.url);
      console.error("Qiju is running. Press Ctrl+C to stop.");
      if (open) openBrowser(server.url);
    });
}
