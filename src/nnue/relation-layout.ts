// Where the kernel finds what it needs to list a position's relations. AssemblyScript compiles this file too.

// Its tables lie at the start of its memory. First, in 16 bits, the input for each key: relations.ts has the keys.
export const RAYS_AT = 0;
export const SPANS_AT = 0x4000;
export const LEGS_AT = 0xc000;
export const THREATS_AT = 0xe000;
export const AIMS_AT = 0x12000;
export const SIEGES_AT = 0x12100;
export const BALANCES_AT = 0x14100;
export const SCREENS_AT = 0x16100;
export const ROOMS_AT = 0x16200;
export const CHECKS_AT = 0x18200;
export const INPUTS_END = 0x1e200;

// Then what point-sets.ts writes. A set of points has 16 bytes, with a bit at `9 × rank + file`.
/** A set for each point: itself, its rank and its file. */
export const SELVES_AT = INPUTS_END;
export const RANKS_AT = SELVES_AT + 0x1000;
export const FILES_AT = RANKS_AT + 0x1000;
/** What a general, an advisor, and Red's and then Black's pawn bear on from there. */
export const GENERALS_AT = FILES_AT + 0x1000;
export const ADVISORS_AT = GENERALS_AT + 0x1000;
export const PAWNS_AT = ADVISORS_AT + 0x1000;
/** A set for each `point << 4 | blocked neighbours`: what a horse or elephant bears on, and where a horse checks from. */
export const HORSES_AT = PAWNS_AT + 0x2000;
export const ELEPHANTS_AT = HORSES_AT + 0xd000;
export const HORSE_CHECKS_AT = ELEPHANTS_AT + 0xd000;
/** For `coordinate << 10 | occupancy` of a rank, and of a file: the offset of its view in `VIEWS_AT`, in 16 bits. */
export const RANK_VIEWS_AT = HORSE_CHECKS_AT + 0xd000;
export const FILE_VIEWS_AT = RANK_VIEWS_AT + 0x6800;
export const VIEWS_AT = FILE_VIEWS_AT + 0x6800;
export const TABLE_BYTES = VIEWS_AT + 0x10000;

// A view is what a piece sees along a line. Its sets hold for every parallel line at once, and their spare bytes have the rest.
export const CHARIOT_REACH = 0;
/** The first and second piece below, and then above, as their part of a point's number. */
export const BLOCKERS = 12;
export const CANNON_REACH = 16;
/** Both ends of the open stretch, as the key of a span has them for Red, and then for Black. */
export const ENDS = 28;
/** For below and above: 4 if the first thing that way is a piece, and 0 if it is the wall. */
export const RAY_BYTES = 30;
export const VIEW_BYTES = 32;

// Each caller has a desk of its own, which starts with a copy of `Board.state`.
export const POINTS_AT = 256;
export const COUNTS_AT = 288;
export const LINES_AT = 320;
/** For each side, 256 bytes of the sets that the kernel finds. */
export const SETS_AT = 384;
/** The inputs that are on, as 32-bit numbers. */
export const LIST_AT = 896;
export const MAX_RELATIONS = 128;
export const DESK_BYTES = 1472;

/** The mover's inputs come first, and then as many for the other side. */
export const SIDE_RELATIONS = 7542;
