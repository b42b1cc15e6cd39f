// What every program needs. Files, pictures and the engine are heavier, and have only their own subpaths.
export * from "./game/index.ts";
export * from "./notation/index.ts";
export * from "./rules/index.ts";
