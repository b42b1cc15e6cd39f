import * as v from "valibot";
import { counted } from "../../base/particulars.ts";
import { type JobContext, validate } from "./kind.ts";
import { JobPool } from "./pool.ts";
import { areAlike, describePeer, openQueueLink } from "./queue-link.ts";

/** Jobs run on other threads, so the lease is renewed on time and can be short: a dead worker's job soon moves on. */
const LEASE_MS = 10_000;
const STALL_CHECK_MS = 2500;
/** A job that has outlived this many workers is probably what kills them. */
const MAX_STALLS = 10;
const PEER_CHECK_MS = 2000;
const MAX_INPUT_LENGTH = 4_000_000;

const TASK = v.strictObject({ kind: v.string(), input: v.pipe(v.string(), v.maxLength(MAX_INPUT_LENGTH)) });

export interface WorkerEvents {
  onNotice(message: string): void;
  onJob(kind: string, state: "started" | "finished"): void;
}

/** Takes jobs from a queue for as long as the process lives. */
export async function workOnQueue(
  url: string,
  threads: number,
  context: JobContext,
  events: WorkerEvents,
): Promise<void> {
  const link = await openQueueLink(url, "worker", context.network, events.onNotice);
  const pool = new JobPool(threads, context);
  const worker = new link.bullMq.Worker<unknown, string>(
    link.queueName,
    async ({ data }) => {
      const task = validate(TASK, data, "the job");
      const kind = task.kind.slice(0, 40);
      events.onJob(kind, "started");
      const result = await pool.run(task);
      events.onJob(kind, "finished");
      return result;
    },
    {
      ...link.options,
      concurrency: threads,
      lockDuration: LEASE_MS,
      stalledInterval: STALL_CHECK_MS,
      maxStalledCount: MAX_STALLS,
      runRetryDelay: 1000,
    },
  );
  worker.on("failed", (_job, error) => events.onNotice(`a job failed: ${error.message}`));
  // The link reports a lost connection, and a job whose lease went with it is simply done again.
  worker.on("error", (error) => {
    if (/^(OOM|READONLY|NOPERM|MISCONF)/.test(error.message)) events.onNotice(`Redis says: ${error.message}`);
  });
  events.onNotice(
    `listening at ${link.place} with ${counted(threads, "thread")}, as ${describePeer(link.self)}`,
  );

  let told: string[] = [];
  for (;;) {
    const strangers = ((await link.peers()) ?? []).filter((peer) => !areAlike(peer, link.self));
    const news = new Set(
      strangers.map((peer) => `refused by a run on ${peer.host}: it needs ${describePeer(peer)}`),
    );
    for (const message of news) if (!told.includes(message)) events.onNotice(message);
    told = [...news];
    await new Promise((resolve) => setTimeout(resolve, PEER_CHECK_MS));
  }
}
