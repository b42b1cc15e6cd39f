import { once } from "node:events";
import { PendingFile } from "../../node/files.ts";

const BATCH_BYTES = 65_536;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Bytes on their way to standard output, or to a file that appears whole or not at all. */
export class Output {
  private readonly file: PendingFile | undefined;
  private batch: Uint8Array[] = [];
  private size = 0;

  /** Without a path, it is standard output. */
  constructor(path?: string) {
    this.file = path === undefined ? undefined : new PendingFile(path);
    if (!this.file) return;
    process.on("exit", this.discard);
    for (const signal of SIGNALS) process.on(signal, this.interrupt);
  }

  async write(bytes: Uint8Array): Promise<void> {
    this.batch.push(bytes);
    this.size += bytes.length;
    if (this.size >= BATCH_BYTES) await this.flush();
  }

  async commit(): Promise<void> {
    await this.flush();
    this.file?.commit();
    this.release();
  }

  private readonly discard = (): void => this.file?.discard();

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.discard();
    this.release();
    process.kill(process.pid, signal);
  };

  private release(): void {
    process.off("exit", this.discard);
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
  }

  private async flush(): Promise<void> {
    const bytes = Buffer.concat(this.batch);
    this.batch = [];
    this.size = 0;
    if (this.file) this.file.write(bytes);
    else if (!process.stdout.write(bytes)) await once(process.stdout, "drain");
  }
}
