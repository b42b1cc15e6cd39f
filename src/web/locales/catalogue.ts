/** The shape to which the compiler holds every language: that of the English one. */
export type Catalogue = typeof import("./en/index.ts");
