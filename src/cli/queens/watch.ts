import { emitKeypressEvents, type Key } from "node:readline";
import type { Constraints } from "../../queens/board.ts";
import { QueensSearch } from "../../queens/search.ts";
import { UsageError } from "../shared/report.ts";
import { boardLines, caption, counters } from "./frame.ts";
import { writeAll } from "./print.ts";
import { type PuzzleFlags, readConstraints } from "./puzzle.ts";

const FRAME_MS = 33;
/** The most that a frame takes, so that keys are still answered at full speed. */
const MAX_STEPS_A_FRAME = 2_000_000;
/** At speeds that the eye can follow, a solution stays in view this long. */
const SOLUTION_MS = 1200;
const MAX_FOLLOWED_SPEED = 1000;
/** Lines beside the rows of the board: its header, three of text, and the cursor's. */
const EXTRA_LINES = 5;
const HELP = "space pause  ←→ step  n next solution  +- speed  q quit";

interface WatchFlags extends PuzzleFlags {
  speed: number;
  first?: boolean;
}

class Animation {
  private readonly search: QueensSearch;
  private readonly constraints: Constraints;
  private readonly first: boolean;
  private speed: number;
  private mode: "playing" | "paused" | "seeking" | "ended" = "playing";
  /** Steps that are due. Negative while a solution is held in view. */
  private credit = 0;
  private shown: string[] = [];

  constructor(search: QueensSearch, constraints: Constraints, { speed, first = false }: WatchFlags) {
    this.search = search;
    this.constraints = constraints;
    this.speed = speed;
    this.first = first;
  }

  async run(): Promise<void> {
    for (let before = performance.now(); this.mode !== "ended"; ) {
      await new Promise((resume) => setTimeout(resume, FRAME_MS));
      const now = performance.now();
      this.advance(now - before);
      before = now;
      this.draw();
    }
  }

  press({ name, sequence, ctrl }: Key): void {
    if (name === "q" || name === "escape" || (ctrl && (name === "c" || name === "d"))) this.mode = "ended";
    else if (name === "space") this.mode = this.mode === "paused" ? "playing" : "paused";
    else if (name === "n") this.mode = "seeking";
    else if (sequence === "+" || sequence === "=") this.speed = Math.min(2 * this.speed, 2 ** 26);
    else if (sequence === "-") this.speed = Math.max(this.speed / 2, 0.1);
    else if (name === "left" || name === "right") {
      this.mode = "paused";
      this.search[name === "left" ? "back" : "forward"]();
    }
    this.credit = 0;
  }

  private advance(elapsedMs: number): void {
    const { search } = this;
    if (this.mode === "seeking") this.credit = MAX_STEPS_A_FRAME;
    else if (this.mode !== "playing") return;
    else this.credit = Math.min(this.credit + (this.speed * elapsedMs) / 1000, MAX_STEPS_A_FRAME);
    while (this.credit >= 1 && this.mode !== "ended") {
      this.credit--;
      if (!search.forward() || (search.kind === "solution" && this.first)) this.mode = "ended";
      else if (search.kind !== "solution") continue;
      else if (this.mode === "seeking") [this.mode, this.credit] = ["paused", 0];
      else if (this.speed <= MAX_FOLLOWED_SPEED) this.credit = (-this.speed * SOLUTION_MS) / 1000;
    }
  }

  private draw(): void {
    const columns = process.stdout.columns || 80;
    const { size } = this.search;
    const step = this.search.describe();
    const style = { color: process.stdout.hasColors(), width: 3 * size + 3 < columns ? 3 : 2 };
    const pace = this.mode === "playing" ? `${Number(this.speed.toFixed(1))} steps/s` : this.mode;
    const text = [caption(step), counters(step), this.mode === "ended" ? "" : `[${pace}]  ${HELP}`];
    const lines = [
      ...boardLines(size, step, this.constraints, style),
      ...text.map((line) => line.slice(0, columns - 1)),
    ];
    if (lines.every((line, i) => line === this.shown[i])) return;
    const up = this.shown.length > 0 ? `\x1b[${this.shown.length}A` : "";
    process.stdout.write(up + lines.map((line) => `\r${line}\x1b[K\n`).join(""));
    this.shown = lines;
  }
}

function* transcript(search: QueensSearch, first: boolean | undefined): Generator<string> {
  while (search.forward()) {
    yield `${caption(search.describe())}\n`;
    if (first && search.kind === "solution") break;
  }
  yield `${counters(search.describe())}\n`;
}

export async function watch(size: number, flags: WatchFlags): Promise<void> {
  const { stdin, stdout } = process;
  const constraints = readConstraints(size, flags) ?? {};
  const search = new QueensSearch(size, constraints);
  if (!stdout.isTTY) return writeAll(transcript(search, flags.first));

  const [columns, rows] = [2 * size + 4, size + EXTRA_LINES];
  // A terminal that does not know its size reports 0.
  if (stdout.rows > 0 && (stdout.columns < columns || stdout.rows < rows)) {
    throw new UsageError(
      `N=${size} needs a terminal of ${columns}×${rows}, not ${stdout.columns}×${stdout.rows}`,
    );
  }
  const animation = new Animation(search, constraints, flags);
  if (stdin.isTTY) {
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on("keypress", (_text: string, key: Key) => animation.press(key));
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => animation.press({ name: "q" }));
  stdout.write("\x1b[?25l");
  try {
    await animation.run();
  } finally {
    stdout.write("\x1b[?25h");
    if (stdin.isTTY) stdin.setRawMode(false).pause();
  }
}
