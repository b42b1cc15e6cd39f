import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "./programs.ts";
import { Running } from "./running.ts";

export const REDIS_PATH: string | undefined = findProgram(
  ["redis-server"],
  "QIJU_REDIS",
  "install it with `apt-get install redis-server` or `brew install redis`",
);

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A stock Redis on a free loopback port, with a password and a folder of its own. */
export class TestRedis {
  readonly password = "sesame-7431";
  readonly port: number;
  readonly url: string;
  private readonly folder = mkdtempSync(join(tmpdir(), "qiju-redis-"));
  private server?: Running;

  private constructor(port: number) {
    this.port = port;
    this.url = `redis://:${this.password}@127.0.0.1:${port}`;
  }

  /** A server that has not been started yet. */
  static async reserve(): Promise<TestRedis> {
    return new TestRedis(await freePort());
  }

  /** It comes back empty, unless it was told to SAVE. */
  async start(): Promise<void> {
    const settings = {
      port: String(this.port),
      bind: "127.0.0.1",
      requirepass: this.password,
      dir: this.folder,
      save: "",
    };
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
    this.server = new Running(REDIS_PATH ?? "redis-server", args);
    await this.server.says(/Ready to accept connections/);
  }

  async kill(): Promise<void> {
    await this.server?.kill();
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
