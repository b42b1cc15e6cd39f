import { createInterface, type Interface } from "node:readline";

/** Lines of standard input, kept until they are asked for, so that none is lost while the computer thinks. */
export class LineReader {
  /** Whether a person is typing, rather than a script. */
  readonly interactive: boolean = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  /** Takes a typed line at once, ahead of the queue, if it returns true. Ctrl-C and Ctrl-D arrive as "quit". */
  intercept: ((line: string) => boolean) | undefined;
  private readonly readline: Interface;
  private readonly queue: string[] = [];
  private wake: (() => void) | undefined;
  private ended = false;

  constructor() {
    const output = this.interactive ? process.stdout : undefined;
    this.readline = createInterface({ input: process.stdin, output, prompt: "" });
    this.readline.on("line", (line) => this.receive(line));
    this.readline.on("close", () => {
      this.ended = true;
      if (this.interactive) this.receive("quit");
      this.wake?.();
    });
  }

  /** Shows a prompt, or redraws it, keeping whatever has been typed after it. */
  prompt(text: string): void {
    if (!this.interactive || this.ended) return;
    this.readline.setPrompt(text);
    this.readline.prompt(true);
  }

  /** The next line, or `undefined` at the end of the input. */
  async next(prompt: string): Promise<string | undefined> {
    if (this.queue.length === 0) this.prompt(prompt);
    while (this.queue.length === 0 && !this.ended) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.queue.shift();
  }

  close(): void {
    this.readline.close();
  }

  private receive(line: string): void {
    if (!(this.interactive && this.intercept?.(line))) this.queue.push(line);
    this.wake?.();
  }
}
