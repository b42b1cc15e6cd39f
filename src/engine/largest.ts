/**
 * The largest of `list[start]` to `list[end - 1]` that is below `ceiling`; there must be one. The compiled search
 * has its own version, in assembly/runtime.ts, which overwrites the four entries after those.
 */
export function largestBelow(list: Int32Array, start: number, end: number, ceiling: number): number {
  let largest = -(2 ** 31);
  for (let i = start; i < end; i++) if (list[i] < ceiling && list[i] > largest) largest = list[i];
  return largest;
}
