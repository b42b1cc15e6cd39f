// Leases, retries and the jobs of dead workers are BullMQ's business. This only feeds the queue and
// collects from it. A job's id is its run's and its number, so adding it twice adds it once.
import { setTimeout as sleep } from "node:timers/promises";
import type { JobsOptions, Queue } from "bullmq";
import type { Task } from "./pool.ts";
import {
  areAlike,
  describePeer,
  describeRefusal,
  isRefusal,
  openQueueLink,
  type QueueLink,
} from "./queue-link.ts";
import type { Batch, Runner } from "./runner.ts";

/** Polls come further apart as a run goes on, and closer again for its last jobs. */
const POLL_MS = { least: 25, most: 400, growth: 1.5, last: 50 };
/** How often to look for workers, and to add again what a restart of Redis may have lost. */
const CHECK_MS = 2000;
const CLEAN_UP_MS = 2000;
const WEEK_S = 7 * 86_400;

const JOB_OPTIONS: JobsOptions = {
  attempts: 3,
  stackTraceLimit: 0,
  // Results are removed as they are collected. These only clear up after a run that is never resumed.
  removeOnComplete: { age: WEEK_S },
  removeOnFail: { age: WEEK_S },
};

/** Tells the user, once each time it changes, if nobody will take the jobs. */
function watchWorkers(link: QueueLink, onNotice: (message: string) => void): () => Promise<void> {
  let told: string[] = [];
  return async () => {
    const workers = await link.peers();
    if (!workers) return;
    const news = new Set(
      workers
        .filter((worker) => !areAlike(worker, link.self))
        .map(
          (worker) =>
            `refusing the worker on ${worker.host}: it has ${describePeer(worker)}, and this run needs ${describePeer(link.self)}`,
        ),
    );
    if (!workers.some((worker) => areAlike(worker, link.self))) {
      news.add(
        `no worker is listening at ${link.place}; waiting for a \`qiju worker\` with the same --queue`,
      );
    }
    for (const message of news) if (!told.includes(message)) onNotice(message);
    told = [...news];
  };
}

/** Runs a batch on the workers that listen to a Redis server. */
export async function* runOnQueue(
  batch: Batch,
  url: string,
  network: Uint8Array,
  onNotice: (message: string) => void,
): Runner {
  const link = await openQueueLink(url, "command", network, onNotice);
  // The stream of events would keep a copy of every result, and nobody reads it.
  const queue: Queue<Task, string> = new link.bullMq.Queue(link.queueName, {
    ...link.options,
    streams: { events: { maxLen: 10 } },
  });
  // The link reports trouble with the connection.
  queue.on("error", () => {});
  const checkWorkers = watchWorkers(link, onNotice);
  /** The jobs that have been added and not collected, by id. */
  const open = new Map<string, number>();
  const add = (entries: [string, number][]): Promise<unknown> =>
    queue.addBulk(
      entries.map(([jobId, index]) => ({
        name: batch.kind,
        data: { kind: batch.kind, input: batch.inputs[index] },
        opts: { ...JOB_OPTIONS, jobId },
      })),
    );

  let submitted = 0;
  let collected = 0;
  let pollMs = POLL_MS.least;
  let nextCheckMs = 0;
  try {
    // Whatever made an earlier attempt at this run fail may have been mended since.
    for (const id of await queue.getRanges(["failed"], 0, -1))
      if (id.startsWith(batch.id)) await queue.remove(id);
    while (submitted < batch.pending.length || open.size > 0) {
      if (performance.now() >= nextCheckMs) {
        await Promise.all([checkWorkers(), add([...open])]);
        nextCheckMs = performance.now() + CHECK_MS;
      }
      // Enough to keep every worker busy, and no more: runs then take turns, and one that is killed leaves little.
      const room = 8 + 2 * (await queue.getActiveCount()) + 4 * collected - open.size;
      const fresh = batch.pending
        .slice(submitted, submitted + Math.max(0, room))
        .map((index): [string, number] => [`${batch.id}-${index}`, index]);
      submitted += fresh.length;
      for (const [id, index] of fresh) open.set(id, index);
      if (fresh.length > 0) await add(fresh);

      await sleep(submitted < batch.pending.length ? pollMs : Math.min(pollMs, POLL_MS.last));
      pollMs = Math.min(POLL_MS.most, pollMs * POLL_MS.growth);
      const ids = (await queue.getRanges(["completed", "failed"], 0, -1)).filter((id) => open.has(id));
      const jobs = await Promise.all(ids.map((id) => queue.getJob(id)));
      for (const [place, job] of jobs.entries()) {
        const index = open.get(ids[place]);
        // The same command, run twice at once, may have collected it first. It will be added again.
        if (!job?.finishedOn || index === undefined) continue;
        if (typeof job.returnvalue !== "string")
          throw new Error(`a worker could not do job ${index + 1}: ${job.failedReason}`);
        yield [index, JSON.parse(job.returnvalue)];
        open.delete(ids[place]);
      }
      await Promise.all(ids.filter((id) => !open.has(id)).map((id) => queue.remove(id)));
      collected = ids.length;
      // The workers have run dry, so their pace is not known yet.
      if (open.size === 0) pollMs = POLL_MS.least;
    }
  } catch (error) {
    throw isRefusal(error) ? new Error(describeRefusal(link.place, error as Error)) : error;
  } finally {
    const removal = Promise.allSettled([...open.keys()].map((id) => queue.remove(id)));
    await Promise.race([removal, sleep(CLEAN_UP_MS, undefined, { ref: false })]);
    link.options.connection.disconnect();
  }
}
