import { queensJob, queensParts } from "../../node/jobs/queens.ts";
import { runJobs } from "../../node/jobs/run.ts";
import { type JobFlags, jobOptions } from "../shared/job-options.ts";
import { Progress } from "../shared/progress.ts";

export async function count(size: number, flags: JobFlags & { unique?: boolean }): Promise<void> {
  const parts = queensParts(size, flags.unique ?? false);
  let progress: Progress | undefined;
  let total = 0n;
  let done = 0;
  try {
    for await (const { result, resumed } of runJobs(queensJob, parts, jobOptions(flags))) {
      total += BigInt(result);
      done++;
      if (resumed) continue;
      // The clock starts with the first new result, so that one counts as earlier work too.
      progress ??= new Progress(`N=${size}`, done / parts.length);
      progress.update(done / parts.length, `${total.toLocaleString("en")} so far`);
    }
  } finally {
    progress?.clear();
  }
  console.log(String(total));
}
