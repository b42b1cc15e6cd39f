export { type BuildPlan, buildTables, planTables, type TableProgress } from "./build.ts";
export { endingOf } from "./material.ts";
export type { TableSource, TableStore } from "./store.ts";
export { type MoveOutcome, type Outcome, Tablebase } from "./tablebase.ts";
export { type ResultCounts, type TableSummary, verifyTables } from "./verify.ts";
