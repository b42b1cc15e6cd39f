import type { JobKind } from "./kind.ts";
import { matchJob } from "./match.ts";
import { queensJob } from "./queens.ts";
import { reviewJob } from "./review.ts";
import { selfPlayJob } from "./selfplay.ts";

/** Every kind of job that a thread or a worker runs. Static imports, so that the bundle stays fast. */
export const JOB_KINDS: readonly JobKind[] = [
  // One kind a line.
  selfPlayJob,
  queensJob,
  matchJob,
  reviewJob,
];
