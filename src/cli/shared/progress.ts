const BAR_WIDTH = 24;
/** A run that ends sooner than this shows no progress at all. */
const FIRST_DRAW_MS = 700;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 10_000;

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800 ? `${(seconds / 3600).toFixed(1)} h` : `${Math.round(seconds / 86_400)} days`;
}

/** A progress bar with the time left, on standard error. In a log it prints a line now and then. */
export class Progress {
  private readonly label: string;
  private readonly startMs = performance.now();
  private nextDrawMs = this.startMs + FIRST_DRAW_MS;
  /** Where a resumed run began, so that its earlier work does not count towards its speed. */
  private readonly resumedAt: number;
  private drawn = false;

  constructor(label: string, resumedAt = 0) {
    this.label = label;
    this.resumedAt = resumedAt;
  }

  /** `share` runs from 0 to 1. */
  update(share: number, detail = ""): void {
    const now = performance.now();
    if (now < this.nextDrawMs) return;
    const terminal = process.stderr.isTTY;
    this.nextDrawMs = now + (terminal ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
    const done = Math.min(1, Math.max(0, share));
    const leftMs = ((now - this.startMs) * (1 - done)) / (done - this.resumedAt);
    const left = done > this.resumedAt ? `${formatDuration(leftMs)} left` : "";
    const bar = terminal ? "█".repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░") : "";
    const line = [this.label, bar, `${Math.floor(done * 100)}%`, detail, left].filter(Boolean).join("  ");
    process.stderr.write(
      terminal ? `\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`,
    );
    this.drawn = terminal;
  }

  /** Removes the bar: call it before printing anything else, and at the end. */
  clear(): void {
    if (this.drawn) process.stderr.write("\r\x1b[K");
    this.drawn = false;
  }
}
