// Counts the ways to put a queen in each of a list of rows, many partial boards at a time.
//
// Backtracking spends most of its time on mispredicted branches, so nothing here branches on a board.
// Each row has a stack of partial boards. One pass takes a block of them, a board to a SIMD lane, and
// puts a queen on the first open square of each. The children that have an open square go on the next
// row's stack, and the parents that have another stay on their own.

/** Bytes of each field that one pass reads. With this size the busy stacks fit in the first-level cache. */
const BLOCK: usize = 512;

// A stack holds four arrays of column masks. A row takes less than one block from the row before it
// while it holds less than one block, and a store may run one vector past the top.
const FIELD: usize = 2 * BLOCK + 64;
/** Columns that hold no queen. */
const FREE: usize = 0;
/** Squares of this row that are attacked along the two diagonals. */
const RISING: usize = FIELD;
const FALLING: usize = 2 * FIELD;
/** Squares of this row that are safe and have yet to be tried. */
const OPEN: usize = 3 * FIELD;

// The header of a row follows its stack.
/** Bytes in use in each array. */
const HEIGHT: usize = 4 * FIELD;
const ALLOWED: usize = HEIGHT + 4;
/** How far down the board the next row is. */
const GAP: usize = HEIGHT + 8;
const ROW: usize = HEIGHT + 64;

const MAX_ROWS = 32;
const ROWS = memory.data(MAX_ROWS * <i32>ROW, 64);

/** For each bit mask of dead lanes, the shuffle that moves the other lanes to the front. */
const PACK_16 = memory.data(256 * 16, 16);
const PACK_32 = memory.data(16 * 16, 16);

function fillShuffles(table: usize, laneBytes: i32): void {
  const lanes = 16 / laneBytes;
  for (let dead = 0; dead < 1 << lanes; dead++) {
    let at = table + dead * 16;
    for (let byte = 0; byte < 16; byte++) {
      if (((dead >> (byte / laneBytes)) & 1) === 0) store<u8>(at++, byte);
    }
  }
}

fillShuffles(PACK_16, 2);
fillShuffles(PACK_32, 4);

/** Stores the boards that have an open square at `top`, and returns the new top. */
function push<Lane>(top: usize, free: v128, rising: v128, falling: v128, open: v128): usize {
  const dead = v128.bitmask<Lane>(v128.eq<Lane>(open, i32x4.splat(0)));
  const shuffle = v128.load((<usize>dead) << 4, sizeof<Lane>() === 2 ? PACK_16 : PACK_32);
  v128.store(top, v128.swizzle(free, shuffle), FREE);
  v128.store(top, v128.swizzle(rising, shuffle), RISING);
  v128.store(top, v128.swizzle(falling, shuffle), FALLING);
  v128.store(top, v128.swizzle(open, shuffle), OPEN);
  return top + 16 - popcnt(dead) * sizeof<Lane>();
}

/** Gives one child to each board in the top block of a row's stack. */
function expand<Lane>(row: usize): void {
  const next = row + ROW;
  const height = load<usize>(row, HEIGHT);
  const end = row + height;
  const gap = load<i32>(row, GAP);
  const allowed = v128.load_splat<Lane>(next, ALLOWED);
  // The lanes past the top get no free column and no open square, so they leave no trace.
  v128.store(end, i32x4.splat(0), FREE);
  v128.store(end, i32x4.splat(0), OPEN);
  let parents = end - min<usize>(height, BLOCK);
  let children = next + load<u32>(next, HEIGHT);
  for (let at = parents; at < end; at += 16) {
    const free = v128.load(at, FREE);
    const rising = v128.load(at, RISING);
    const falling = v128.load(at, FALLING);
    const open = v128.load(at, OPEN);
    const queen = v128.and(open, v128.neg<Lane>(open));
    parents = push<Lane>(parents, free, rising, falling, v128.xor(open, queen));
    const nextFree = v128.xor(free, queen);
    const nextRising = v128.shl<Lane>(v128.or(rising, queen), gap);
    const nextFalling = v128.shr<Lane>(v128.or(falling, queen), gap);
    const nextOpen = v128.andnot(v128.and(nextFree, allowed), v128.or(nextRising, nextFalling));
    children = push<Lane>(children, nextFree, nextRising, nextFalling, nextOpen);
  }
  store<u32>(row, parents - row, HEIGHT);
  store<u32>(next, children - next, HEIGHT);
}

/** Works a row's stack down to less than `least` bytes, and returns the solutions that this finds. */
function drain<Lane>(row: usize, last: usize, least: usize): u64 {
  if (row === last) {
    // One column is left, so each board that got here is one solution.
    const boards = load<usize>(row, HEIGHT) / sizeof<Lane>();
    store<u32>(row, 0, HEIGHT);
    return boards;
  }
  let solutions: u64 = 0;
  while (load<usize>(row, HEIGHT) >= least) {
    expand<Lane>(row);
    solutions += drain<Lane>(row + ROW, last, BLOCK);
  }
  return solutions;
}

function countIn<Lane>(rows: usize, free: u32): u64 {
  const last = ROWS + (rows - 1) * ROW;
  const open = free & load<u32>(ROWS, ALLOWED);
  if (open === 0) return 0;
  store<Lane>(ROWS, <Lane>free, FREE);
  store<Lane>(ROWS, <Lane>0, RISING);
  store<Lane>(ROWS, <Lane>0, FALLING);
  store<Lane>(ROWS, <Lane>open, OPEN);
  store<u32>(ROWS, sizeof<Lane>(), HEIGHT);
  let solutions: u64 = 0;
  for (let row = ROWS; row <= last; row += ROW) solutions += drain<Lane>(row, last, 1);
  return solutions;
}

/** Describes one row to fill: the columns that it may use, and how far down the next such row is. */
export function setRow(index: usize, allowed: u32, gap: i32): void {
  store<u32>(ROWS + index * ROW, allowed, ALLOWED);
  store<i32>(ROWS + index * ROW, gap, GAP);
}

/** Counts the ways to fill the first `rows` rows, using as many `free` columns. */
export function count(rows: usize, free: u32): u64 {
  return free >> 16 === 0 ? countIn<u16>(rows, free) : countIn<u32>(rows, free);
}
