import * as v from "valibot";
import { countPart, partCount, SPLIT_VERSION } from "../../queens/count.ts";
import { MAX_COUNT_SIZE } from "../../queens/limits.ts";
import { type JobKind, whole } from "./kind.ts";

export interface QueensPart {
  /** A worker that splits counts another way refuses the job, and a checkpoint of another split is not read. */
  split: typeof SPLIT_VERSION;
  size: number;
  part: number;
  unique: boolean;
}

/** One part of an N-Queens count. The result is in decimal digits, as it can pass 2^53. */
export const queensJob: JobKind<QueensPart, string> = {
  name: "queens",
  input: v.strictObject({
    split: v.literal(SPLIT_VERSION),
    size: whole(1, MAX_COUNT_SIZE),
    part: whole(0, 2 ** 16),
    unique: v.boolean(),
  }),
  result: v.pipe(v.string(), v.regex(/^\d{1,20}$/)),
  run: ({ size, part, unique }) => String(countPart(size, part, { unique })),
};

export function queensParts(size: number, unique: boolean): QueensPart[] {
  return Array.from({ length: partCount(size) }, (_, part) => ({ split: SPLIT_VERSION, size, part, unique }));
}
