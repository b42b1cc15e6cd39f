/**
 * One of the numbers that a kernel is started with; src/nnue/links.ts names them. `startKernel` writes the number
 * in the place of each call, so it costs no more than a literal.
 */
export declare function linked(link: i32): i32;
