// Where the kernel finds what it needs to list a position's relations. AssemblyScript compiles this file too.

// Its tables lie at the start of its memory. All but the last have 16-bit entries.
/** `BLOCKERS` of rules/geometry.ts. */
export const BLOCKERS_AT = 0;
/** The input for each key; relations.ts says what the keys are. */
export const RAYS_AT = 0x5000;
export const SPANS_AT = 0x9000;
export const LEGS_AT = 0x11000;
export const THREATS_AT = 0x13000;
export const AIMS_AT = 0x17000;
export const SIEGES_AT = 0x17100;
export const BALANCES_AT = 0x19100;
export const SCREENS_AT = 0x1b100;
export const ROOMS_AT = 0x1b200;
export const CHECKS_AT = 0x1d200;
/** `GUARD_TARGETS` of rules/geometry.ts, at `kind << 8 | point`. */
export const GUARDS_AT = 0x23200;
export const TABLE_BYTES = 0x23e00;

// Each caller has a desk of its own, which starts with a copy of `Board.state`.
export const POINTS_AT = 256;
export const COUNTS_AT = 288;
export const LINES_AT = 320;
/** For each side and point, a bit for each kind of piece that bears on it. */
export const MARKS_AT = 384;
/** For each side, 16 bits for each rank and then for each file: where its chariots and cannons bear on it. */
export const REACH_AT = 896;
/** For each side's chariots and cannons, the empty points that it can move to: on its rank, and 16 bits up on its file. */
export const STRETCHES_AT = 1024;
/** The inputs that are on, as 32-bit numbers. */
export const LIST_AT = 1088;
export const MAX_RELATIONS = 128;
export const DESK_BYTES = 1600;

/** The mover's inputs come first, and then as many for the other side. */
export const SIDE_RELATIONS = 7542;
