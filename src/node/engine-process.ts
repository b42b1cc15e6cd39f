import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { parentPort } from "node:worker_threads";
import { InputError } from "../base/errors.ts";
import type { EngineLink } from "../protocol/client.ts";
import { LineSplitter } from "../protocol/lines.ts";
import { packagePath } from "./package.ts";

/** Where Debian puts Fairy-Stockfish. It is not on every user's PATH. */
const GAMES_FOLDER = "/usr/games";
const WINDOWS_CTRL_C = 0xc000013a;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The program and arguments of a command such as `qiju` or `"C:\My Engines\x.exe" --flag`. No shell is
 * involved: quotes group words, and nothing else is special. Throws an `InputError` if there is no program.
 */
export function resolveEngine(command: string): string[] {
  if (command === "qiju") return [process.execPath, packagePath("dist/cli/engine-main.js")];
  const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(
    (word) => word[1] ?? word[2] ?? word[3],
  );
  const [name = "", ...args] = isFile(command) ? [command] : words;
  const folders = /[\\/]/.test(name)
    ? ["."]
    : [...(process.env.PATH ?? "").split(delimiter), GAMES_FOLDER, "."];
  const program = folders
    .flatMap((folder) => [resolve(folder, name), resolve(folder, `${name}.exe`)])
    .find(isFile);
  if (!program)
    throw new InputError("match.engine", `cannot find the engine "${name}": give the path of its program`);
  return /\.[cm]?js$/.test(program) ? [process.execPath, program, ...args] : [program, ...args];
}

/** An engine in a child process. */
export class EngineProcess implements EngineLink {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: string[] = [];
  private failure?: Error;
  private wake?: () => void;

  constructor([program, ...args]: readonly string[]) {
    this.child = spawn(program, args, { windowsHide: true });
    // A thread can be ended at any moment, so its pool must know which processes to end with it.
    const tell = (running: boolean): void => parentPort?.postMessage({ pid: this.child.pid, running });
    this.child.on("spawn", () => tell(true)).on("exit", () => tell(false));
    const splitter = new LineSplitter();
    this.child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      for (const line of splitter.push(chunk)) this.lines.push(line);
      if (this.lines.length > 0) this.wake?.();
    });
    let lastWords = "";
    this.child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      lastWords = (lastWords + chunk).slice(-200);
    });
    // A write to an engine that has died fails; the next `read` says how it died.
    this.child.stdin.on("error", () => {});
    this.child.on("error", (error: NodeJS.ErrnoException) => this.fail(`it cannot be run (${error.code})`));
    this.child.on("close", (status, signal) => {
      const how = signal ? `it was ended by ${signal}` : `it exited with status ${status}`;
      const cause = [how, lastWords.trim().split("\n").at(-1)].filter(Boolean).join(": ");
      // Ctrl-C reaches the engines too. Let it end this process before anyone records a crash.
      if (signal === "SIGINT" || signal === "SIGTERM" || status === WINDOWS_CTRL_C)
        setTimeout(() => this.fail(cause), 500);
      else this.fail(cause);
    });
  }

  get alive(): boolean {
    return this.failure === undefined;
  }

  send(line: string): void {
    if (this.alive) this.child.stdin.write(`${line}\n`);
  }

  async read(timeoutMs: number): Promise<string | undefined> {
    if (this.lines.length === 0 && this.alive) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((wake) => {
        this.wake = wake;
        // Timers run before input is read: look once more, in case it was this process that was late.
        timer = setTimeout(() => setImmediate(wake), Math.min(LONGEST_TIMER_MS, Math.max(0, timeoutMs)));
      });
      clearTimeout(timer);
    }
    if (this.lines.length === 0 && this.failure) throw this.failure;
    return this.lines.shift();
  }

  kill(): void {
    this.fail("it was stopped");
    // The words reach an engine behind a wrapper script, which the signal does not.
    this.child.stdin.end("stop\nquit\n");
    this.child.kill("SIGKILL");
  }

  private fail(cause: string): void {
    this.failure ??= new Error(cause);
    this.wake?.();
  }
}
