import type { Worker } from "bullmq";
import * as v from "valibot";
import { counted } from "../../base/particulars.ts";
import { type JobContext, validate } from "./kind.ts";
import { JobPool } from "./pool.ts";
import { areAlike, describePeer, describeRefusal, isRefusal, openQueueLink } from "./queue-link.ts";

/** Jobs run on other threads, so the lease is renewed on time and can be short: a dead worker's job soon moves on. */
const LEASE_MS = 10_000;
const STALL_CHECK_MS = 2500;
/** A job that has outlived this many workers is probably what kills them. */
const MAX_STALLS = 10;
const PEER_CHECK_MS = 2000;
const BACK_OFF_MS = { least: 250, most: 8000 };
const MAX_INPUT_LENGTH = 4_000_000;

const TASK = v.strictObject({ kind: v.string(), input: v.pipe(v.string(), v.maxLength(MAX_INPUT_LENGTH)) });

export interface WorkerEvents {
  onNotice(message: string): void;
  onJob(kind: string, state: "started" | "finished"): void;
}

/** After an error BullMQ asks again at once, for ever. This rests between tries, and says each refusal once. */
function backOffOnErrors(
  worker: Worker<unknown, string>,
  place: string,
  onNotice: (message: string) => void,
): void {
  const told = new Set<string>();
  let restMs = BACK_OFF_MS.least;
  worker.on("completed", () => {
    told.clear();
    restMs = BACK_OFF_MS.least;
  });
  worker.on("error", (error) => {
    // The link reports a lost connection, and a job whose lease went with it is simply done again.
    const refused = isRefusal(error);
    const [code] = error.message.split(" ");
    if (refused && !told.has(code)) onNotice(`${describeRefusal(place, error)}; trying again now and then`);
    if (refused) told.add(code);
    if (worker.isPaused()) return;
    void worker.pause(true);
    setTimeout(() => worker.resume(), refused ? restMs : BACK_OFF_MS.least);
    if (refused) restMs = Math.min(BACK_OFF_MS.most, 2 * restMs);
  });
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
  backOffOnErrors(worker, link.place, events.onNotice);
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
