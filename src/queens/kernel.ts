import { lowestColumn } from "./board.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";

interface Kernel {
  setRow(index: number, allowed: number, gap: number): void;
  count(rows: number, free: number): bigint;
}

let kernel: Kernel | undefined;

function load(): Kernel {
  const bytes = Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Kernel;
}

/**
 * Counts the ways to put a queen in each of `rows` (from top to bottom), on the squares that `allowed`
 * gives for each row of the board. `free` is a mask of as many columns as there are rows.
 */
export function countFillings(rows: readonly number[], allowed: ArrayLike<number>, free: number): bigint {
  if (rows.length === 0) return 1n;
  kernel ??= load();
  // The kernel works on eight boards at once if the free columns span 16 bits, and on four otherwise.
  const shift = lowestColumn(free);
  for (let i = 0; i < rows.length; i++) {
    kernel.setRow(i, allowed[rows[i]] >>> shift, i + 1 < rows.length ? rows[i + 1] - rows[i] : 0);
  }
  return kernel.count(rows.length, free >>> shift);
}
