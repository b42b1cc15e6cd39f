// A file is written under a temporary name first. That name says which process on which machine writes it,
// so that what a killed run left can be told from the work of one that is still going.
import { createHash, randomUUID } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";

const MACHINE = createHash("sha256").update(hostname()).digest("hex").slice(0, 6);
const DRAFT = new RegExp(`\\.qiju-${MACHINE}-(\\d+)-[0-9a-f]{8}\\.tmp$`);
/** Leaves room for the rest within the 255 bytes of a name. */
const KEPT_CHARACTERS = 50;
const sweptFolders = new Set<string>();

function isAbandoned(path: string, pid: number): boolean {
  // In a container, every run may have the same process number.
  if (pid === process.pid) return statSync(path).mtimeMs < Date.now() - 1000 * process.uptime();
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

function sweep(folder: string): void {
  try {
    for (const name of readdirSync(folder)) {
      const pid = DRAFT.exec(name)?.[1];
      const path = join(folder, name);
      if (pid && isAbandoned(path, Number(pid))) rmSync(path, { force: true });
    }
  } catch {
    // A folder that cannot be tidied may still take the file. If it cannot, the writing says why.
  }
}

/** A fresh temporary name beside `target`. The first in each folder clears it of the drafts of killed runs. */
export function draftPath(target: string): string {
  const folder = dirname(target);
  if (!sweptFolders.has(folder)) sweep(folder);
  sweptFolders.add(folder);
  const name = basename(target);
  const kept = [...name].slice(0, KEPT_CHARACTERS).join("");
  const before = target.slice(0, target.lastIndexOf(name));
  return `${before}${kept}.qiju-${MACHINE}-${process.pid}-${randomUUID().slice(0, 8)}.tmp`;
}
