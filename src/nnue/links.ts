// The names of the numbers that a kernel is started with, in their order. AssemblyScript compiles this file too.

/** So large a constant has five bytes in the code, which is room for any other. */
export const FIRST_LINK = 0x7000_0000;

/** The address of the desk that relations are listed on. The trainer has only this one. */
export const DESK = FIRST_LINK;
/** The pieces' rows, the length of one, and the rows of each side. */
export const ROWS = FIRST_LINK + 1;
export const ROW_BYTES = FIRST_LINK + 2;
export const SIDE_ROWS = FIRST_LINK + 3;
/** The relations' rows, and the bytes at the end of each piece's row that hear them: a multiple of 64. */
export const RELATION_ROWS = FIRST_LINK + 4;
export const TAIL_BYTES = FIRST_LINK + 5;
export const SECOND_ROWS = FIRST_LINK + 6;
export const SECOND_BYTES = FIRST_LINK + 7;
export const OUTPUT_SCALE = FIRST_LINK + 8;
/** The compiled search's links follow those of the network. */
export const FIRST_SEARCH_LINK = FIRST_LINK + 9;
