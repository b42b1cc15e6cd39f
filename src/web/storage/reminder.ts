// Counts the work that exists nowhere but in this browser. Imported games are left out: they have their files.
import { type Signal, signal } from "@preact/signals";

const KEY = "qiju.unbacked";
const POINTS = { game: 10, record: 1 };
/** Twenty games played or edited, or two hundred exercises. */
const MUCH = 200;
const QUIET_MS = 7 * 86_400_000;

interface Unbacked {
  version: 1;
  points: number;
  quietUntil: number;
}

const NONE: Unbacked = { version: 1, points: 0, quietUntil: 0 };

/** Reads the count, and stores what `change` makes of it. Without storage there is no reminder. */
function unbacked(change?: (before: Unbacked) => Partial<Unbacked>): Unbacked {
  try {
    const before: Unbacked = { ...NONE, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
    if (change) localStorage.setItem(KEY, JSON.stringify({ ...before, ...change(before) }));
    return before;
  } catch {
    return NONE;
  }
}

const atStart = unbacked();

/** Decided when the page opens, so that the reminder never arrives in the middle of a game. */
export const backupDue: Signal<boolean> = signal(atStart.points >= MUCH && Date.now() >= atStart.quietUntil);

export function noteWork(kind: keyof typeof POINTS, count = 1): void {
  unbacked(({ points }) => ({ points: points + count * POINTS[kind] }));
}

export function noteBackup(): void {
  unbacked(() => NONE);
  backupDue.value = false;
}

export function postponeBackup(): void {
  unbacked(() => ({ quietUntil: Date.now() + QUIET_MS }));
  backupDue.value = false;
}
