// What the search finds around it once it is compiled. scripts/search-kernel/ gives these names to every module
// that it translates, and src/engine/compiled.ts lays out the memory.
import { centipawns, plainOutput, relatedOutput, step } from "./nnue";

/** A typed array, as the address of its first entry. Nothing checks an index. */
@unmanaged
export class Row<T> {
  /** Known only to an array that starts its buffer, whose size in bytes lies just before it. */
  get length(): i32 {
    return load<i32>(changetype<usize>(this) - 4) >> <i32>alignof<T>();
  }

  get byteOffset(): i32 {
    return changetype<i32>(this);
  }

  @operator("[]")
  @inline
  read(index: i32): i32 {
    return <i32>load<T>(changetype<usize>(this) + (index << (<i32>alignof<T>())));
  }

  @operator("[]=")
  @inline
  write(index: i32, value: i32): void {
    store<T>(changetype<usize>(this) + (index << (<i32>alignof<T>())), value);
  }

  /** For a multiple of 64 bytes. */
  set(source: Row<T>): void {
    let to = changetype<usize>(this);
    let from = changetype<usize>(source);
    for (const end = from + source.length * sizeof<T>(); from < end; from += 64, to += 64) {
      v128.store(to, v128.load(from));
      v128.store(to, v128.load(from, 16), 16);
      v128.store(to, v128.load(from, 32), 32);
      v128.store(to, v128.load(from, 48), 48);
    }
  }
}

/** That of src/engine/largest.ts. Entries from the ceiling up wrap round, and so lie furthest below it. */
export function largestBelow(list: Row<i32>, start: i32, end: i32, ceiling: i32): i32 {
  const last = changetype<usize>(list) + (end << 2);
  const top = i32x4.splat(ceiling - 1);
  let gap = i32x4.splat(-1);
  v128.store(last, i32x4.splat(ceiling));
  for (let at = changetype<usize>(list) + (start << 2); at < last; at += 16)
    gap = i32x4.min_u(gap, i32x4.sub(top, v128.load(at)));
  gap = i32x4.min_u(gap, i32x4.shuffle(gap, gap, 2, 3, 0, 1));
  return ceiling - 1 - i32x4.extract_lane(i32x4.min_u(gap, i32x4.shuffle(gap, gap, 1, 0, 3, 2)), 0);
}

/** An array of objects, as a row of their addresses. */
@unmanaged
export class Objects<T> {
  @operator("[]")
  @inline
  read(index: i32): T {
    return changetype<T>(load<usize>(changetype<usize>(this) + (index << 2)));
  }
}

/** The network's kernel is part of the same module, so calls to it are direct. */
@unmanaged
export class NetworkKernel {
  @inline
  step(source: i32, from: i32, to: i32, captured: i32): void {
    step(source, from, to, captured);
  }

  @inline
  plainOutput(mover: i32, other: i32, weights: i32): i32 {
    return plainOutput(mover, other, weights);
  }

  @inline
  relatedOutput(mover: i32, other: i32, weights: i32, side: i32): i32 {
    return relatedOutput(mover, other, weights, side);
  }

  @inline
  centipawns(sum: i32): i32 {
    return centipawns(sum);
  }
}
