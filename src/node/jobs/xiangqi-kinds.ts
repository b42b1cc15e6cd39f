import type { JobKind } from "./kind.ts";
import { matchJob } from "./match.ts";
import { reviewJob } from "./review.ts";
import { selfPlayJob } from "./selfplay.ts";
import { tuneJob } from "./tune.ts";

/** The kinds of job that need the rules and the engine. Static imports keep those in one fast bundle. */
export const XIANGQI_KINDS: readonly JobKind[] = [selfPlayJob, matchJob, reviewJob, tuneJob];
