import type { JobKind } from "./kind.ts";

/** Every kind of job that a thread or a worker runs. Static imports, so that the bundle stays fast. */
export const JOB_KINDS: readonly JobKind[] = [
  // One kind a line.
];
